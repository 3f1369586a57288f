import type { KnownRuling } from "@crossexamine/core";
import { ruling } from "@crossexamine/core";
import { isShellScript, type ProjectFiles, readSteps, type Step, taskCall, taskScript } from "@crossexamine/ecosystems";
import { knownWords } from "../known/words.ts";
import { folderOf, joinPath, nameOf } from "../project/paths.ts";
import { type HazardKind, hazardPhrases, hazardsOfForm, hazardsOfProgram } from "./hazards.ts";

interface Hazard {
  kind: HazardKind;
  step: Step;
}

interface Script {
  text: string;
  folder: string;
}

const mostScripts = 200;
const inputRedirection = /(?<![<\w])\d?<(?![<(])\s*([^\s;&|]+)/g;
const pathsInside = /^\S+(?: -\w+)*(?: (?![/~.$*])[\w./*-]+| \.\/?\w[\w./*-]*)+$/;
const removers = knownWords(({ programs }) => programs?.removers);

/** Builds begin by deleting their output, which in a disposable copy is all that they can delete. */
const tidiesUp = ({ argv }: Step) => removers().has(argv[0] ?? "") && pathsInside.test(argv.join(" "));

/** The tasks that a step calls. Where a filter chooses the package, every package counts. */
function tasksOf({ argv, cwd = "." }: Step, project: ProjectFiles) {
  const found = taskCall(argv);
  if (!found) return [];
  const { runner, call } = found;
  const packages = () => [...project.paths].filter((path) => runner.files?.names.includes(nameOf(path))).map(folderOf);
  const folders = (call.definedIn ?? call.packages).length > 0 ? packages() : [joinPath(cwd, call.folder)];
  return call.names.flatMap((name) => folders.map((folder) => ({ runner: runner.name, name, folder })));
}

/** The project's own tasks and shell scripts that a step starts. */
async function scriptsOf(step: Step, project: ProjectFiles): Promise<Script[]> {
  const { argv, cwd = "." } = step;
  const called = tasksOf(step, project).map(async (task) => ({
    text: await taskScript(task, project),
    folder: task.folder,
  }));
  const files = argv.slice(0, 2).map(async (word) => {
    const text = project.paths.has(joinPath(cwd, word)) ? await project.read(joinPath(cwd, word)) : undefined;
    return { text: isShellScript(word, text ?? "") ? text : undefined, folder: cwd };
  });
  const scripts = await Promise.all([...called, ...files]);
  return scripts.flatMap(({ text, folder }) => (text === undefined ? [] : [{ text, folder }]));
}

async function hazardsWithin(documented: Step[], project: ProjectFiles): Promise<Hazard[]> {
  const hazards: Hazard[] = [];
  const seen = new Set<string>();
  const queue = [...documented];
  for (const caller of queue) {
    for (const { text, folder } of await scriptsOf(caller, project)) {
      if (seen.has(`${folder} ${text}`)) continue;
      seen.add(`${folder} ${text}`);
      const steps = seen.size <= mostScripts ? readSteps(text, folder) : undefined;
      if (!steps) hazards.push({ kind: "unsafe_shell", step: caller });
      for (const step of steps ?? []) {
        queue.push(step);
        if (!tidiesUp(step)) hazards.push(...hazardsOfProgram(step).map((kind) => ({ kind, step })));
      }
    }
  }
  return hazards;
}

/** Why a command must not or need not be run; undefined if it may be. This reads files and runs nothing. */
export async function objectionTo(
  command: string,
  place: { folder: string; project: ProjectFiles; allowNetwork: boolean },
): Promise<KnownRuling | undefined> {
  const steps = readSteps(command, place.folder);
  if (!steps || /\(\)\s*\{|<</.test(command))
    return ruling("blocked", "unsafe_shell", `The command ${hazardPhrases.unsafe_shell}.`);
  const inputs = [...command.matchAll(inputRedirection)].map(([, file = ""]) => file);
  const own = steps.flatMap((step) => {
    const withInputs = { ...step, argv: [...step.argv, ...inputs] };
    return [...hazardsOfProgram(withInputs), ...hazardsOfForm(withInputs)].map((kind) => ({ kind, step }));
  });
  const hazards = [...own, ...(await hazardsWithin(steps, place.project))];
  const isMild = ({ kind }: Hazard) => kind === "needs_network" || kind === "never_ends";
  const worst =
    hazards.find((hazard) => !isMild(hazard)) ??
    hazards.find(({ kind }) => kind === "never_ends") ??
    (place.allowNetwork ? undefined : hazards[0]);
  if (!worst) return undefined;
  const message = `Not run: \`${worst.step.argv.join(" ")}\` ${hazardPhrases[worst.kind]}.`;
  return worst.kind === "never_ends"
    ? ruling("insufficient_evidence", worst.kind, message)
    : ruling("blocked", worst.kind, message);
}
