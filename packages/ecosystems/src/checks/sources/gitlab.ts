import * as z from "zod/mini";
import { words } from "../../commands/arguments.ts";
import { findFile } from "../../files/project.ts";
import type { Context } from "../context.ts";
import type { Job } from "../part.ts";
import { because, whyNotNamed } from "../refusals.ts";
import { withValues } from "../statements.ts";
import { globs, lenient, portable, readYaml, Table, Text, Texts, TextTable, unread } from "./documents.ts";
import { evaluate } from "./expressions.ts";
import { product } from "./matrix.ts";

const Changes = lenient(
  z.union([
    Texts,
    z.pipe(
      z.object({ paths: Texts }),
      z.transform(({ paths }) => paths),
    ),
  ]),
);
const Rule = z.object({
  if: lenient(Text),
  when: lenient(Text),
  changes: Changes,
  allow_failure: lenient(z.boolean()),
});
const GitlabJob = z.object({
  before_script: lenient(Texts),
  script: Texts,
  stage: lenient(Text),
  when: lenient(Text),
  variables: lenient(TextTable),
  rules: lenient(z.array(Rule)),
  only: lenient(
    z.union([
      z.pipe(
        Texts,
        z.transform((refs) => ({ refs, changes: undefined })),
      ),
      z.object({ refs: lenient(Texts), changes: Changes }),
    ]),
  ),
  allow_failure: lenient(z.boolean()),
  services: lenient(z.array(z.unknown())),
  parallel: lenient(z.object({ matrix: z.array(z.record(z.string(), Texts)) })),
  environment: z.optional(z.unknown()),
  secrets: z.optional(z.unknown()),
  id_tokens: z.optional(z.unknown()),
});

const keywords = words(
  "default include stages variables workflow image services cache before_script after_script spec",
);
const deepest = 10;
const tableOf = (value: unknown): Table => Table.safeParse(value).data ?? {};
const isTable = (value: unknown) => Table.safeParse(value).success;

/** Tables are merged key by key, and anything else is replaced. */
function mergedDeep(base: Table, over: Table): Table {
  const entries = Object.entries(over).map(([key, value]) => [
    key,
    isTable(value) && isTable(base[key]) ? mergedDeep(tableOf(base[key]), tableOf(value)) : value,
  ]);
  return { ...base, ...Object.fromEntries(entries) };
}

async function readWithIncludes(context: Context, file: string, seen: Map<string, string | undefined>): Promise<Table> {
  const { data, fault } = await readYaml(context.project, file);
  seen.set(file, fault);
  let included: Table = {};
  for (const entry of [tableOf(data).include ?? []].flat()) {
    const local = typeof entry === "string" ? entry : tableOf(entry).local;
    if (typeof local !== "string" || /^https?:/.test(local)) {
      seen.set(String(local ?? Object.values(tableOf(entry))[0]), "it is no file of this repository");
      continue;
    }
    for (const path of [...context.project.paths].filter(globs([local.replace(/^\.?\//, "")]))) {
      if (!seen.has(path)) included = mergedDeep(included, await readWithIncludes(context, path, seen));
    }
  }
  return mergedDeep(included, tableOf(data));
}

/** Resolves `extends` and `!reference`. Each is followed only so often, since they may form a circle. */
function resolver(config: Table) {
  let allowance = 100_000;
  function extended(name: string, depth: number): Table {
    const job = tableOf(config[name]);
    const parents = depth < deepest && allowance-- > 0 ? (Texts.safeParse(job.extends).data ?? []) : [];
    return [...parents.map((parent) => extended(parent, depth + 1)), job].reduce(mergedDeep, {});
  }
  function followed(value: unknown, depth: number): unknown {
    if (depth > deepest || allowance-- < 0) return undefined;
    if (Array.isArray(value)) return value.flatMap((each) => followed(each, depth + 1) ?? []);
    const [name, ...keys] = Texts.safeParse(tableOf(value).reference).data ?? [];
    if (name === undefined) return value;
    return followed(
      keys.reduce<unknown>((found, key) => tableOf(found)[key], extended(name, 0)),
      depth + 1,
    );
  }
  return (name: string): Table =>
    Object.fromEntries(Object.entries(extended(name, 0)).map(([key, value]) => [key, followed(value, 0)]));
}

/** The pipelines that a change starts: one for its merge request, and one for its branch. */
const pipelines: Record<string, string>[] = [
  {
    CI_PIPELINE_SOURCE: "merge_request_event",
    CI_MERGE_REQUEST_IID: "1",
    CI_MERGE_REQUEST_ID: "1",
    CI_COMMIT_BRANCH: "",
  },
  { CI_PIPELINE_SOURCE: "push", CI_MERGE_REQUEST_IID: "", CI_MERGE_REQUEST_ID: "", CI_COMMIT_BRANCH: "change" },
].map((own) => ({ ...own, CI_COMMIT_TAG: "", CI_COMMIT_REF_NAME: "change", CI_DEFAULT_BRANCH: "main" }));

/** Conditions are those of GitHub but for their spelling. A match against an expression is unknown. */
function truthOf(condition: string, variables: Record<string, string>): boolean | undefined {
  const respelt = condition
    .replace(/\$(\w+) *=~ *\/(?:\\.|[^/\\])*\/\w*/g, "(v.$1 && unknown)")
    .replace(/\$\w+ *!~ *\/(?:\\.|[^/\\])*\/\w*/g, "unknown")
    .replaceAll('"', "'")
    .replace(/\$(\w+)/g, "v.$1");
  const known = (path: string) =>
    path === "unknown"
      ? undefined
      : (variables[path.slice(2).toUpperCase()] ?? (path.startsWith("v.ci_") ? undefined : ""));
  const value = evaluate(respelt, known);
  return value === undefined ? undefined : Boolean(value);
}

/** The rule under which a change starts the job without anybody's click. */
function ruleFor({ rules, only, when }: z.infer<typeof GitlabJob>, variables: Record<string, string>) {
  const isAutomatic = (rule?: z.infer<typeof Rule>) => rule && !/never|manual|on_failure/.test(rule.when ?? when ?? "");
  if (only?.refs && !only.refs.some((ref) => /^(?:merge_requests|branches|pushes)$/.test(ref))) return undefined;
  const all = rules ?? [{ changes: only?.changes }];
  const first = (pipeline: Record<string, string>) =>
    all.find((rule) => {
      const truth = rule.if === undefined || truthOf(rule.if, { ...variables, ...pipeline });
      return isAutomatic(rule) ? truth !== false : truth === true && !rule.changes;
    });
  return pipelines.map(first).find(isAutomatic);
}

/** The jobs of GitLab CI that a change has to pass. */
export async function gitlabJobs(context: Context): Promise<Job[]> {
  const file = findFile(context.project, ".", ".gitlab-ci.yml");
  if (!file) return [];
  const faults = new Map<string, string | undefined>();
  const config = await readWithIncludes(context, file, faults);
  const resolved = resolver(config);
  const inherited = {
    before_script: config.before_script,
    services: config.services,
    variables: config.variables,
    ...resolved("default"),
  };
  const jobs = [...faults].flatMap(([path, fault]) => (fault ? unread("ci", file, path, fault) : []));

  for (const name of Object.keys(config).filter((key) => !key.startsWith(".") && !keywords.includes(key))) {
    const job = GitlabJob.safeParse(mergedDeep(inherited, resolved(name))).data;
    if (!job) continue;
    const rule = ruleFor(job, job.variables ?? {});
    const deploys = job.environment !== undefined || name === "pages" ? because.deploys : undefined;
    const why =
      deploys ??
      whyNotNamed(job.stage ?? "") ??
      whyNotNamed(name) ??
      (job.secrets || job.id_tokens ? because.reads_credentials : undefined);
    if (why || !rule) {
      jobs.push(unread("ci", file, `job ${name}`, why ?? "it does not run for a change"));
      continue;
    }
    for (const combination of job.parallel?.matrix.flatMap(product) ?? [{}]) {
      const given = { ...job.variables, ...TextTable.parse(combination) };
      const env = portable(
        Object.fromEntries(Object.entries(given).map(([key, value]) => [key, withValues(value, given)])),
      );
      const needsSecret = Object.values(given).some((value) => /\$\{?\w*(?:TOKEN|SECRET|PASSWORD|_KEY)/.test(value));
      const script = [...(job.before_script ?? []), ...job.script]
        .join("\n")
        .replace(/\$(?:CI_PROJECT_DIR|\{CI_PROJECT_DIR\})/g, ".");
      const whyNoTests = job.services?.length ? because.service : needsSecret ? because.reads_credentials : undefined;
      const step = {
        script,
        title: `job ${name}`,
        cwd: ".",
        env,
        isAdvisory: rule.allow_failure ?? job.allow_failure,
        whyNoTests,
      };
      jobs.push({ foundIn: "ci", declaredIn: file, steps: [step], when: rule.changes && globs(rule.changes) });
    }
  }
  return jobs;
}
