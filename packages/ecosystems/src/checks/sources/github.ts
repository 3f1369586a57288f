import * as z from "zod/mini";
import { findFile, matching } from "../../files/project.ts";
import { type Context, fromAll } from "../context.ts";
import { type Declared, type Job, pathFrom } from "../part.ts";
import { because, whyNotNamed } from "../refusals.ts";
import { globs, lenient, portable, readYaml, Table, Text, Texts, TextTable, unread } from "./documents.ts";
import { expressionIn, filledIn, type Known, truthOf } from "./expressions.ts";
import { combinationsOf } from "./matrix.ts";

const Shell = { shell: lenient(Text), "working-directory": lenient(Text) };
const Defaults = lenient(z.object({ run: lenient(z.object(Shell)) }));
const Shared = {
  name: lenient(Text),
  if: lenient(Text),
  uses: lenient(Text),
  with: lenient(TextTable),
  env: lenient(TextTable),
  "continue-on-error": lenient(Text),
};
const Step = z.object({ ...Shared, ...Shell, run: lenient(Text) });
const Steps = lenient(z.array(z.catch(Step, {})));
const Inputs = lenient(
  z.record(z.string(), lenient(z.object({ default: lenient(z.union([z.string(), z.number(), z.boolean()])) }))),
);
const WorkflowJob = z.object({
  ...Shared,
  steps: Steps,
  defaults: Defaults,
  needs: lenient(Texts),
  "runs-on": lenient(Texts),
  services: lenient(Table),
  environment: z.optional(z.unknown()),
  strategy: lenient(z.object({ matrix: z.optional(z.unknown()) })),
});
const Trigger = z.object({
  branches: lenient(Texts),
  tags: lenient(Texts),
  types: lenient(Texts),
  paths: lenient(Texts),
  "paths-ignore": lenient(Texts),
  inputs: Inputs,
});
const Workflow = z.object({
  name: lenient(Text),
  on: lenient(z.union([Texts, z.record(z.string(), lenient(Trigger))])),
  env: lenient(TextTable),
  defaults: Defaults,
  jobs: z.record(z.string(), z.catch(WorkflowJob, {})),
});
const Action = z.object({ inputs: Inputs, runs: z.object({ steps: Steps }) });
type Workflow = z.infer<typeof Workflow>;

/** What the steps of a job inherit. */
interface Scope {
  /** GitHub's contexts, as far as they are known. */
  values: Record<string, unknown>;
  env: Record<string, string>;
  shell?: string;
  folder?: string;
  isAdvisory?: boolean;
  whyNoTests?: string;
  depth: number;
}

const deepestUse = 4;
const namesSecret = (texts: string[]) => texts.some((text) => /\$\{\{[^}]*\b(?:secrets\.|github\.token)/.test(text));

function knownIn({ values, env }: Scope): Known {
  return (path) => {
    const [first = "", ...rest] = path.split(".");
    let value: unknown = first === "env" ? env : values[first];
    for (const name of rest) {
      const table = Table.safeParse(value).data;
      if (!table) return undefined;
      value = Object.entries(table).find(([key]) => key.toLowerCase() === name)?.[1];
      if (value === undefined) return first === "matrix" || first === "inputs" ? "" : undefined;
    }
    if (typeof value === "string") return expressionIn(value) ? undefined : value;
    return typeof value === "number" || typeof value === "boolean" ? value : undefined;
  };
}

const filled = (table: Record<string, string> | undefined, scope: Scope) =>
  Object.fromEntries(Object.entries(table ?? {}).map(([name, value]) => [name, filledIn(value, knownIn(scope))]));

function withInputs(
  scope: Scope,
  declared: z.infer<typeof Inputs>,
  given: Record<string, string> | undefined,
): Scope["values"] {
  const defaults = Object.entries(declared ?? {}).map(([name, input]) => [name, input?.default ?? ""]);
  const passed = Object.entries(filled(given, scope)).map(([name, value]) => [name, value === "false" ? false : value]);
  return { ...scope.values, inputs: Object.fromEntries([...defaults, ...passed]) };
}

const isSkipped = (condition: string | undefined, scope: Scope) =>
  condition !== undefined && truthOf(condition, knownIn(scope)) === false;
const isIgnored = (setting: string | undefined, scope: Scope) =>
  setting !== undefined && truthOf(setting, knownIn(scope)) !== false;

/** The files to which steps report. Nobody reads them here. */
const reportFiles = /"?\$\{?GITHUB_(?:OUTPUT|ENV|PATH|STEP_SUMMARY)\b\}?"?/g;

async function readStep(context: Context, step: z.infer<typeof Step>, outer: Scope): Promise<Declared[]> {
  const scope = { ...outer, env: { ...outer.env, ...filled(step.env, outer) } };
  if (isSkipped(step.if, scope)) return [];
  const isAdvisory = scope.isAdvisory || isIgnored(step["continue-on-error"], scope);
  const needsSecret = namesSecret(Object.values(step.env ?? {}));
  if (step.uses?.startsWith("./") && scope.depth < deepestUse) {
    const file = findFile(context.project, step.uses, "action.yml", "action.yaml");
    const action = file ? Action.safeParse((await readYaml(context.project, file)).data).data : undefined;
    const values = {
      ...withInputs(scope, action?.inputs, step.with),
      github: { ...Table.parse(scope.values.github), action_path: step.uses },
    };
    const whyNoTests = needsSecret ? because.reads_credentials : scope.whyNoTests;
    return readSteps(context, action?.runs.steps, {
      env: scope.env,
      values,
      isAdvisory,
      whyNoTests,
      depth: scope.depth + 1,
    });
  }
  const name = step.uses?.split("@")[0]?.toLowerCase();
  const wrap = fromAll(context, ({ actions = {} }) => Object.entries(actions)).find(([each]) => each === name)?.[1];
  const wrapped = wrap?.(filled(step.with, scope));
  const given = wrapped?.script ?? step.run;
  if (given === undefined) return [];

  const script = filledIn(given, knownIn(scope)).replace(reportFiles, "/dev/null");
  const folder = filledIn(
    (wrapped ? wrapped.folder : (step["working-directory"] ?? scope.folder)) ?? ".",
    knownIn(scope),
  );
  const shell = wrapped ? "bash" : filledIn(step.shell ?? scope.shell ?? "bash", knownIn(scope));
  const cwd = pathFrom(".", folder);
  const expression = expressionIn(script + folder);
  const why = [
    (namesSecret([script]) || (needsSecret && !wrapped)) && because.reads_credentials,
    expression && `it depends on ${expression}, which only GitHub knows`,
    !/^(?:ba)?sh\b/.test(shell) && `it is written for ${shell}`,
    !context.folders.has(cwd) && `the project has no folder ${folder}`,
  ].find((each) => typeof each === "string");
  const title = step.name && filledIn(step.name, knownIn(scope));
  return [
    { script, title, cwd: why ? "." : cwd, env: portable(scope.env), why, isAdvisory, whyNoTests: scope.whyNoTests },
  ];
}

async function readSteps(context: Context, steps: z.infer<typeof Steps>, scope: Scope): Promise<Declared[]> {
  return (await Promise.all((steps ?? []).map((step) => readStep(context, step, scope)))).flat();
}

/** Whether a job's machine is of the kind that this one is. Linux stands for any Unix. */
const suits = (machine: string) =>
  !/windows/i.test(machine) && (process.platform === "darwin" || !/macos/i.test(machine));

async function readJobs(context: Context, file: string, workflow: Workflow, outer: Scope): Promise<Job[]> {
  const jobs: Job[] = [];
  const top = { ...outer, env: filled(workflow.env, outer) };
  const isOff = (id: string, seen: string[] = []): boolean => {
    const job = workflow.jobs[id];
    if (!job || seen.includes(id) || seen.length > deepestUse) return false;
    return (
      isSkipped(job.if, top) || (job.if === undefined && (job.needs ?? []).some((need) => isOff(need, [...seen, id])))
    );
  };
  for (const [id, job] of Object.entries(workflow.jobs)) {
    const why = isOff(id) ? "it does not run for a change" : job.environment ? because.deploys : whyNotNamed(id);
    if (why) {
      jobs.push(unread("ci", file, `job ${id}`, why));
      continue;
    }
    const table = Table.safeParse(job.strategy?.matrix ?? {}).data;
    const combinations = table ? combinationsOf(table) : [];
    const isComputed = !table || typeof table.include === "string";
    for (const matrix of combinations.length > 0 ? combinations : [isComputed ? undefined : {}]) {
      const base = { ...top, values: { ...top.values, matrix } };
      if (!suits(filledIn(String(job["runs-on"]), knownIn(base)).replace(/\$\{\{.*/s, ""))) continue;
      const env = { ...top.env, ...filled(job.env, base) };
      const scope: Scope = {
        ...base,
        env,
        shell: job.defaults?.run?.shell ?? workflow.defaults?.run?.shell,
        folder: job.defaults?.run?.["working-directory"] ?? workflow.defaults?.run?.["working-directory"],
        isAdvisory: outer.isAdvisory || isIgnored(job["continue-on-error"], base),
        whyNoTests: job.services
          ? because.service
          : namesSecret(Object.values(env))
            ? because.reads_credentials
            : undefined,
      };
      if (job.uses === undefined)
        jobs.push({ foundIn: "ci", declaredIn: file, steps: await readSteps(context, job.steps, scope) });
      else jobs.push(...(await readCalled(context, file, job.uses, job.with, scope)));
    }
  }
  // Most jobs of a matrix differ only in the version of a tool.
  return [...new Map(jobs.map((job) => [JSON.stringify(job), job])).values()];
}

async function readCalled(
  context: Context,
  file: string,
  uses: string,
  given: Record<string, string> | undefined,
  scope: Scope,
) {
  const path = pathFrom(".", uses);
  const called =
    uses.startsWith("./") && scope.depth < deepestUse
      ? Workflow.safeParse((await readYaml(context.project, path)).data).data
      : undefined;
  if (!called) return [unread("ci", file, uses, "it is no workflow of this repository")];
  const values = withInputs(scope, triggersOf(called).workflow_call?.inputs, given);
  return readJobs(context, path, called, { values, env: {}, isAdvisory: scope.isAdvisory, depth: scope.depth + 1 });
}

function triggersOf({ on = [] }: Workflow): Record<string, z.infer<typeof Trigger> | undefined> {
  return Object.fromEntries(
    Array.isArray(on) ? on.map((name) => [name, {}]) : Object.entries(on).map(([name, each]) => [name, each ?? {}]),
  );
}

/** The event by which a change starts the workflow before it is released, if there is one. */
function gateOf(file: string, workflow: Workflow) {
  const { pull_request: request, merge_group: queue, push } = triggersOf(workflow);
  const onUpdate = request && (!request.types || request.types.includes("synchronize")) ? request : undefined;
  const trigger = onUpdate ?? queue;
  if (trigger) return { trigger, event_name: onUpdate ? "pull_request" : "merge_group", ref: "refs/pull/1/merge" };
  const releases =
    /deploy|release|publish|pages|\bcd\b/i.test(`${file.split("/").at(-1)} ${workflow.name}`) &&
    !/\bci\b|test/i.test(`${file} ${workflow.name}`);
  const branch = push?.branches
    ? ["main", "master", "develop", "dev", "trunk"].find(globs(push.branches))
    : push?.tags
      ? undefined
      : "change";
  return push && branch && !releases ? { trigger: push, event_name: "push", ref: `refs/heads/${branch}` } : undefined;
}

/** The jobs of GitHub Actions that a change has to pass. */
export async function githubJobs(context: Context): Promise<Job[]> {
  const jobs: Job[] = [];
  // Where two workflows run one check, the flags of the main one are kept.
  const rank = (file: string) => Number(!/\b(?:ci|tests?|main)\b/i.test(file));
  const files = matching(context.project, /^\.github\/workflows\/[^/]+\.ya?ml$/).sort();
  for (const file of files.sort((a, b) => rank(a) - rank(b))) {
    const { data, fault } = await readYaml(context.project, file);
    const workflow = Workflow.safeParse(data).data;
    const gate = workflow && gateOf(file, workflow);
    if (!workflow || !gate) {
      const why = fault ?? (workflow ? "it gates no change" : "it has no jobs");
      if (!workflow || !triggersOf(workflow).workflow_call) jobs.push(unread("ci", file, file, why));
      continue;
    }
    const { trigger, ...github } = gate;
    const values = {
      github: { ...github, workspace: "." },
      runner: { os: process.platform === "darwin" ? "macOS" : "Linux" },
      inputs: {},
    };
    const ignored = globs(trigger["paths-ignore"] ?? []);
    const when = trigger.paths ? globs(trigger.paths) : trigger["paths-ignore"] && ((path: string) => !ignored(path));
    jobs.push(
      ...(await readJobs(context, file, workflow, { values, env: {}, depth: 0 })).map((job) => ({ ...job, when })),
    );
  }
  return jobs;
}
