import { InputError, messageOf } from "@crossexamine/core";
import { runnerNames } from "@crossexamine/ecosystems";
import { isRemote } from "@crossexamine/prover";
import * as z from "zod/mini";

const longestReport = 100_000;

const text = (what: string, longest = 2000) => {
  const error = `must be ${what}`;
  return z
    .string({ error })
    .check(z.regex(/\S/, { error }), z.maxLength(longest, `is over ${longest} characters long`));
};

/** An address ends up in reports, so one that may hold a secret is refused before anything runs. */
const isPlain = (repo: string) => !isRemote(repo) || /^https:\/\/[^@?#\s]+$/i.test(repo);

const ManifestEntry = z.strictObject(
  {
    id: z.optional(text("a name", 200)),
    repo: text("a folder, an https:// address or owner/name").check(
      z.refine(isPlain, "must be an https:// address without credentials or a query"),
    ),
    buggy: text("a commit"),
    fixed: text("a commit"),
    report: z.optional(text("the bug in words", longestReport)),
    /** The fix's own test. No seat sees it. */
    testFile: z.optional(text("a path in the fixed commit")),
    failingTests: z.optional(z.array(text("a test's name"), "must be a list of tests' names")),
    runner: z.optional(z.enum(runnerNames(), `must be one of ${runnerNames().join(", ")}`)),
    env: z.optional(z.record(z.string(), z.string("must be text"), "must be an object of variables")),
    /** These are the corpus's own notes. */
    failure: z.optional(z.unknown()),
    meta: z.optional(z.unknown()),
  },
  { error: (issue) => (issue.code === "unrecognized_keys" ? `has no field ${issue.keys[0]}` : "must be an object") },
);
export type ManifestEntry = z.infer<typeof ManifestEntry> & { id: string };

const remedy =
  'Give a JSON array, or JSON Lines, of entries such as {"repo":"./shop","buggy":"a1b2c3d","fixed":"e4f5a6b"}.';

function parseJson(json: string, place: string): unknown {
  try {
    return JSON.parse(json);
  } catch (cause) {
    // The parser's message may quote the text, and so an address.
    throw new InputError(`${place} is not JSON: ${messageOf(cause).replace(/, (?:\.\.\.)?".*/s, "")}`, remedy, {
      cause,
    });
  }
}

function itemsIn(content: string, source: string): { place: string; item: unknown }[] {
  if (content.trimStart().startsWith("[")) {
    const items = z.array(z.unknown()).parse(parseJson(content, source));
    return items.map((item, index) => ({ place: `Entry ${index + 1} of ${source}`, item }));
  }
  return content.split("\n").flatMap((line, index) => {
    const place = `Line ${index + 1} of ${source}`;
    return line.trim() === "" ? [] : { place, item: parseJson(line, place) };
  });
}

function entryOf(item: unknown, place: string): ManifestEntry {
  const { data, error } = ManifestEntry.safeParse(item);
  if (!data) {
    const [issue] = error.issues;
    const id = z.object({ id: z.string() }).safeParse(item).data?.id;
    const field = issue?.path.length ? `: ${issue.path.join(".")}` : "";
    throw new InputError(`${place}${id ? ` (${id})` : ""}${field} ${issue?.message}`, remedy);
  }
  if (data.buggy === data.fixed) throw new InputError(`${place} gives one commit as buggy and as fixed`, remedy);
  const name = data.repo
    .replace(/(?<!\/)\/+$/, "")
    .split("/")
    .at(-1);
  return { ...data, id: data.id ?? `${name}@${data.fixed.replace(/^([0-9a-f]{8})[0-9a-f]{32,}$/, "$1")}` };
}

/** A corpus of fixed bugs, from JSON or JSON Lines. `source` names it in errors. */
export function parseManifest(content: string, source: string): ManifestEntry[] {
  const entries = new Map<string, ManifestEntry>();
  for (const { place, item } of itemsIn(content, source)) {
    const entry = entryOf(item, place);
    if (entries.has(entry.id)) {
      throw new InputError(`${place} repeats ${entry.id}`, "Leave it out, or give each entry an id of its own.");
    }
    entries.set(entry.id, entry);
  }
  if (entries.size === 0) throw new InputError(`${source} lists no bug`, remedy);
  return [...entries.values()];
}
