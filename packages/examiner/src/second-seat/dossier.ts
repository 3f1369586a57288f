import { dirname, extname } from "node:path";
import { maskSecrets, secretValues } from "@crossexamine/core";
import { isTestPath } from "@crossexamine/ecosystems";
import { flattenEvents, type TurnEvent } from "@crossexamine/slicer";
import { learnSecrets, readSnapshotFile, secretFilesOf } from "@crossexamine/verifier";
import { createPatch } from "diff";
import type { LiveInquiry } from "../inquiry.ts";
import { typedRequest } from "./words/quote.ts";

/** All that a second seat is sent, by the tag that encloses it. */
export type Dossier = Record<
  "request" | "record" | "diff" | "example_test" | "already_examined" | "final_message",
  string
>;

/** In characters. */
const room = { words: 12_000, record: 12_000, output: 300, diff: 60_000, fileDiff: 8_000, example: 1_500 };
const mostFiles = 100;
const diffTimeoutMs = 1_000;
const madeByTool = /\.(?:pem|lock|sum|map|snap)$|[.-](?:lock|min)\.\w+$/;

type IsWithheld = (path: string) => boolean;

async function findWithheld({ tree }: LiveInquiry): Promise<IsWithheld> {
  const [baseline, snapshot] = [await tree.baseline(), await tree.snapshot()];
  const secret = await Promise.all([baseline ?? snapshot, snapshot].map(secretFilesOf));
  await learnSecrets(snapshot.repository);
  return (path) => madeByTool.test(path) || secret.some((paths) => paths.has(path));
}

/** Masks before it cuts, since half of a secret would no longer be recognised. */
function clipped(whole: string, most: number): string {
  if (whole.length <= most) return whole;
  const text = maskSecrets(whole, secretValues(process.env));
  return `${text.slice(0, most / 2)}\n[… left out …]\n${text.slice(-most / 2)}`;
}

function describe(event: TurnEvent): string[] {
  if (event.type === "command") {
    return [
      `$ ${clipped(event.command, 1_000)}\n${clipped(event.output.trim(), room.output)}\n(exit ${event.exitCode ?? "unknown"})`,
    ];
  }
  if (event.type === "edit") return event.files.map(({ change, path }) => `${change} ${path} (${event.status})`);
  return event.type === "tool" ? [`tool ${event.name}`] : [];
}

async function diffOf(paths: string[], isWithheld: IsWithheld, { tree }: LiveInquiry): Promise<string> {
  const [baseline, snapshot] = [await tree.baseline(), await tree.snapshot()];
  let diff = "";
  for (const path of paths.slice(0, mostFiles)) {
    const before = (baseline && (await readSnapshotFile(baseline, path))) ?? "";
    const after = (await readSnapshotFile(snapshot, path)) ?? "";
    const isShown = diff.length < room.diff && !isWithheld(path) && !`${before}${after}`.includes("\0");
    // In a hunk, the middle of a private key could no longer be told for one.
    const patch = isShown
      ? createPatch(path, maskSecrets(before), maskSecrets(after), "", "", { timeout: diffTimeoutMs })
      : undefined;
    diff += patch ? clipped(patch.replace(/^(?:.*\n){2}/, ""), room.fileDiff) : `--- ${path} (changed; not shown)\n`;
  }
  return paths.length > mostFiles ? `${diff}and ${paths.length - mostFiles} more files` : diff;
}

async function exampleTest(changed: string[], isWithheld: IsWithheld, { tree }: LiveInquiry): Promise<string> {
  const files = await tree.files();
  const endings = changed.map((path) => extname(path));
  const tests = [...files.paths].filter(
    (path) => isTestPath(path) && endings.includes(extname(path)) && !isWithheld(path),
  );
  const path = tests.find((test) => changed.some((each) => dirname(each) === dirname(test))) ?? tests[0];
  return path === undefined ? "" : `${path}\n${clipped((await files.read(path)) ?? "", room.example)}`;
}

/** The diff holds only the changes that the transcript accounts for. */
export async function compileDossier(inquiry: LiveInquiry): Promise<Dossier> {
  const changed = (await inquiry.changes())?.own.map(({ path }) => path) ?? [];
  const isWithheld = await findWithheld(inquiry);
  return {
    request: clipped(typedRequest(inquiry), room.words),
    record: clipped([...flattenEvents(inquiry.turn?.events ?? [])].flatMap(describe).join("\n"), room.record),
    diff: await diffOf(changed, isWithheld, inquiry),
    example_test: await exampleTest(changed, isWithheld, inquiry),
    already_examined: inquiry.claims.map(({ kind, path }) => `${kind} ${path ?? ""}`).join("\n"),
    final_message: clipped(inquiry.message, room.words),
  };
}
