import { posix } from "node:path";
import * as z from "zod/mini";
import { ecosystemOf } from "../../files/kinds.ts";
import { findFile, readManifest } from "../../files/project.ts";
import { type Context, fromAll } from "../context.ts";
import { givenFiles } from "../given-files.ts";
import { type Job, lineOf } from "../part.ts";
import { lenient, readYaml, Text, Texts, unread } from "./documents.ts";

const Filters = { files: lenient(Text), exclude: lenient(Text) };
const Hook = z.object({
  ...Filters,
  id: Text,
  entry: lenient(Text),
  language: lenient(Text),
  args: lenient(Texts),
  stages: lenient(Texts),
  types: lenient(Texts),
  types_or: lenient(Texts),
  exclude_types: lenient(Texts),
  pass_filenames: lenient(z.boolean()),
  always_run: lenient(z.boolean()),
});
const Config = z.object({
  ...Filters,
  default_stages: lenient(Texts),
  repos: z.array(z.object({ repo: Text, hooks: z._default(z.array(lenient(Hook)), []) })),
});

/** An expression of Python's, which may be spread over lines. Undefined if JavaScript cannot read it. */
function expressionOf(source: string): RegExp | undefined {
  const [, flags = "", body = source] = /^\s*\(\?([a-z]+)\)([\s\S]*)/.exec(source) ?? [];
  const compact = flags.includes("x") ? body.replace(/(\\.|\[[^\]]{0,200}\])|\s+|#.*/g, "$1") : body;
  try {
    return new RegExp(
      compact.replaceAll("(?P<", "(?<").replaceAll("\\A", "^").replaceAll("\\Z", "$"),
      flags.includes("i") ? "i" : "",
    );
  } catch {
    return undefined;
  }
}

const otherTypes: Record<string, RegExp> = {
  file: /./,
  text: /./,
  javascript: /\.[cm]?js$/,
  ts: /\.[cm]?ts$/,
  shell: /\.(?:ba)?sh$/,
  markdown: /\.md$/,
  yaml: /\.ya?ml$/,
};

const isOfType = (path: string) => (type: string) =>
  Object.hasOwn(otherTypes, type)
    ? otherTypes[type]?.test(path)
    : ecosystemOf(path)?.name === type || posix.extname(path) === `.${type}`;

function jobOf(
  context: Context,
  file: string,
  config: z.infer<typeof Config>,
  repo: string,
  hook: z.infer<typeof Hook>,
): Job {
  const remote =
    repo === "local"
      ? undefined
      : fromAll(context, ({ hooks = {} }) => Object.entries(hooks)).find(([id]) => id === hook.id)?.[1];
  const command = hook.entry ?? remote?.command;
  if (command === undefined || /^(?:docker|pygrep|fail)/.test(hook.language ?? "")) {
    return unread("hooks", file, `hook ${hook.id}`, "only pre-commit can run it");
  }
  const read = (sources: (string | undefined)[]) => sources.flatMap((source) => (source ? [expressionOf(source)] : []));
  const [wanted, unwanted] = [read([config.files, hook.files]), read([config.exclude, hook.exclude])];
  if ([...wanted, ...unwanted].includes(undefined))
    return unread("hooks", file, `hook ${hook.id}`, "its pattern for files cannot be read");

  const matches = (path: string) =>
    wanted.every((each) => each?.test(path)) &&
    !unwanted.some((each) => each?.test(path)) &&
    (hook.types_or?.some(isOfType(path)) ?? remote?.files?.test(path) ?? true) &&
    (hook.types ?? []).every(isOfType(path)) &&
    !hook.exclude_types?.some(isOfType(path));
  const takesFiles = hook.pass_filenames ?? (remote ? remote.files !== undefined : true);
  const program = hook.language === "script" && !command.startsWith(".") ? `./${command}` : command;
  const script = [program.trim(), lineOf(hook.args ?? remote?.args ?? []), takesFiles ? givenFiles : ""]
    .filter(Boolean)
    .join(" ");
  const when = hook.always_run && !takesFiles ? undefined : matches;
  return {
    foundIn: "hooks",
    declaredIn: file,
    steps: [{ script, title: hook.id, cwd: ".", env: {} }],
    when,
    takesFiles,
  };
}

/** The hooks that pre-commit, or prek, runs before a commit or a push. */
export async function preCommitJobs(context: Context): Promise<Job[]> {
  const { project } = context;
  const file = findFile(project, ".", ".pre-commit-config.yaml", ".pre-commit-config.yml", "prek.toml");
  if (!file) return [];
  const { data, fault } = file.endsWith(".toml")
    ? { data: await readManifest(project, ".", file, z.unknown()) }
    : await readYaml(project, file);
  const config = Config.safeParse(data).data;
  if (!config) return [unread("hooks", file, file, fault ?? "it lists no hooks")];
  const gates = (stages = config.default_stages) =>
    stages?.some((stage) => /^(?:pre-)?(?:commit|push)$/.test(stage)) ?? true;
  return config.repos.flatMap(({ repo, hooks }) =>
    hooks.flatMap((hook) => (hook && gates(hook.stages) ? jobOf(context, file, config, repo, hook) : [])),
  );
}
