import { posix } from "node:path";
import { ecosystems } from "../catalogue.ts";
import { withoutLauncher } from "../commands/launchers.ts";
import { programWords, taskCall, toolCall } from "../commands/recognise.ts";
import type { PlacedCommand, ProgramCall } from "../contract/coverage.ts";
import type { Ecosystem } from "../contract/ecosystem.ts";
import type { ProjectFiles } from "../contract/project.ts";
import { taskScript } from "../discovery/task-script.ts";
import { quote } from "../shell/quote.ts";
import { readSteps } from "../shell/read-steps.ts";

const deepest = 4;

/** The script of the one task that a command runs in one package, and the folder in which it runs. */
async function scriptOf({ argv, cwd }: PlacedCommand, project: ProjectFiles) {
  const { runner, call } = taskCall(withoutLauncher(argv)) ?? {};
  const [name, another] = call?.names ?? [];
  if (!runner || !call || !name || another || (call.definedIn ?? call.packages).length > 0) return undefined;
  const folder = posix.join(cwd, call.folder);
  const script = await taskScript({ runner: runner.name, name, folder }, project);
  const passedOn = call.args.filter((arg) => arg !== "--" && !/^\w+=/.test(arg)).map(quote);
  return script === undefined ? undefined : { text: [script, ...passedOn].join(" "), folder };
}

async function callsIn(text: string, folder: string, project: ProjectFiles, depth: number): Promise<ProgramCall[]> {
  const calls: ProgramCall[] = [];
  for (const { argv, cwd = folder, env, mask } of readSteps(text, folder) ?? []) {
    if (argv.length === 0) continue;
    const script = depth < deepest ? await scriptOf({ argv, cwd }, project) : undefined;
    const inner = script ? await callsIn(script.text, script.folder, project, depth + 1) : [];
    const own = { argv, cwd, env, words: programWords(argv), isOptional: false };
    const reached = inner.map((call) => ({ ...call, via: [argv, ...(call.via ?? [])] }));
    for (const call of reached.length > 0 ? reached : [own]) calls.push(mask ? { ...call, isOptional: true } : call);
  }
  return calls;
}

/** The programs that a command starts, in order. A task that runs in several packages stands for itself. */
export const callsOf = ({ argv, cwd }: PlacedCommand, project: ProjectFiles): Promise<ProgramCall[]> =>
  callsIn(argv.map(quote).join(" "), cwd, project, 0);

/** Whether a command may check code of this language. It does not if it runs known tools, and only those of others. */
export async function mayCheckLanguage(
  command: PlacedCommand,
  language: Ecosystem,
  project: ProjectFiles,
): Promise<boolean> {
  const tools = (await callsOf(command, project)).flatMap(({ words }) => toolCall(words)?.tool ?? []);
  const owners = ecosystems().filter(({ commands }) => commands?.tools?.some((tool) => tools.includes(tool)));
  return owners.length === 0 || owners.some((owner) => owner === language || !owner.source);
}
