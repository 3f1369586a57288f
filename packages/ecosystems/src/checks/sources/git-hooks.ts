import { posix } from "node:path";
import { isWithin } from "@crossexamine/core";
import * as z from "zod/mini";
import { words } from "../../commands/arguments.ts";
import { findFile, present, readManifest, readText } from "../../files/project.ts";
import type { Context } from "../context.ts";
import { givenFiles } from "../given-files.ts";
import { type Job, pathFrom } from "../part.ts";
import { globs, lenient, portable, readYaml, Table, Text, Texts, TextTable, unread } from "./documents.ts";

const gates = ["pre-commit", "pre-push"];

const LefthookJob = z.object({
  run: lenient(Text),
  script: lenient(Text),
  runner: lenient(Text),
  root: lenient(Text),
  glob: lenient(Texts),
  exclude: lenient(Texts),
  env: lenient(TextTable),
  skip: z.optional(z.unknown()),
  group: lenient(z.object({ jobs: z.array(z.unknown()) })),
});
const LefthookHook = z.object({
  commands: lenient(Table),
  scripts: lenient(Table),
  jobs: lenient(z.array(z.unknown())),
  skip: z.optional(z.unknown()),
});

function lefthookJobs(file: string, hook: string, given: unknown, outer: z.infer<typeof LefthookJob> = {}): Job[] {
  const own = LefthookJob.safeParse(given).data;
  if (!own || own.skip === true) return [];
  const job = {
    ...own,
    root: own.root ?? outer.root,
    glob: own.glob ?? outer.glob,
    exclude: own.exclude ?? outer.exclude,
  };
  if (job.group) return job.group.jobs.flatMap((each) => lefthookJobs(file, hook, each, job));
  const command = job.script ? `${job.runner ?? ""} ./.lefthook/${hook}/${job.script}` : job.run;
  if (command === undefined) return [];
  const script = command.trim().replace(/(["']?)\{(?:staged_|push_|all_)?files\}\1/g, givenFiles);
  const cwd = pathFrom(".", job.root ?? ".");
  // In lefthook's patterns a star also matches a slash.
  const [wanted, unwanted] = [globs(job.glob ?? ["*"], { bash: true }), globs(job.exclude ?? [], { bash: true })];
  const when = (path: string) => isWithin(path, cwd) && wanted(path) && !unwanted(path);
  return [
    {
      foundIn: "hooks",
      declaredIn: file,
      steps: [{ script, cwd, env: portable(job.env ?? {}) }],
      when,
      takesFiles: script.includes(givenFiles),
    },
  ];
}

async function lefthook({ project }: Context): Promise<Job[]> {
  const file = findFile(
    project,
    ".",
    ...["lefthook", ".lefthook", ".config/lefthook"].flatMap((name) =>
      words("yml yaml json toml").map((ending) => `${name}.${ending}`),
    ),
  );
  if (!file) return [];
  const { data, fault } = file.endsWith(".toml")
    ? { data: await readManifest(project, ".", file, z.unknown()) }
    : await readYaml(project, file);
  if (fault) return [unread("hooks", file, file, fault)];
  return gates.flatMap((name) => {
    const hook = LefthookHook.safeParse(Table.safeParse(data).data?.[name]).data;
    if (!hook || hook.skip === true) return [];
    const scripts = Object.entries(hook.scripts ?? {}).map(([script, details]) => ({
      ...Table.safeParse(details).data,
      script,
    }));
    return [...Object.values(hook.commands ?? {}), ...scripts, ...(hook.jobs ?? [])].flatMap((job) =>
      lefthookJobs(file, name, job),
    );
  });
}

const Manifest = z.object({
  "lint-staged": lenient(Table),
  "simple-git-hooks": lenient(TextTable),
  husky: lenient(z.object({ hooks: TextTable })),
});

async function lintStaged({ project }: Context, manifest: z.infer<typeof Manifest> | undefined): Promise<Job[]> {
  const own = findFile(project, ".", ...words(".lintstagedrc .lintstagedrc.json .lintstagedrc.yaml .lintstagedrc.yml"));
  const code = [...project.paths].find((path) => /^(?:\.lintstagedrc|lint-staged\.config)\.[cm]?[jt]s$/.test(path));
  if (code) return [unread("hooks", code, "lint-staged", "its settings are code")];
  const table = own ? Table.safeParse((await readYaml(project, own)).data).data : manifest?.["lint-staged"];
  return Object.entries(table ?? {}).flatMap(([pattern, commands]) => {
    const matches = globs([pattern.replace(/^\.\//, "")]);
    const when = (path: string) => matches(pattern.includes("/") ? path : posix.basename(path));
    return (Texts.safeParse(commands).data ?? []).map((command): Job => {
      const steps = [{ script: `${command} ${givenFiles}`, cwd: ".", env: {} }];
      return { foundIn: "hooks", declaredIn: own ?? "package.json", steps, when, takesFiles: true };
    });
  });
}

/** What lefthook, husky, lint-staged and plain hook scripts run before a commit or a push. */
export async function gitHookJobs(context: Context): Promise<Job[]> {
  const { project } = context;
  const manifest = await readManifest(project, ".", "package.json", Manifest);
  const files = present(
    project,
    ...[".husky", ".githooks"].flatMap((folder) => gates.map((name) => `${folder}/${name}`)),
  );
  const scripts = [
    ...(await Promise.all(files.map(async (file) => ({ file, script: await readText(project, ".", file) })))),
    ...gates.map((name) => ({
      file: "package.json",
      script: (manifest?.husky?.hooks ?? manifest?.["simple-git-hooks"])?.[name],
    })),
  ];
  const jobs = scripts.flatMap(({ file, script }): Job[] =>
    script ? [{ foundIn: "hooks", declaredIn: file, steps: [{ script, cwd: ".", env: {} }] }] : [],
  );
  return [...jobs, ...(await lefthook(context)), ...(await lintStaged(context, manifest))];
}
