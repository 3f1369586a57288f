import { posix } from "node:path";
import type { CommandKind } from "@crossexamine/core";
import { readArguments, words } from "../commands/arguments.ts";
import { withoutLauncher } from "../commands/launchers.ts";
import { recogniseCheck, toolCall } from "../commands/recognise.ts";
import type { CheckTool } from "../contract/checks.ts";
import { quote } from "../shell/quote.ts";
import type { Context } from "./context.ts";
import { lineOf, type Part, type Place, partOf, pathFrom, type Run, refusal, runOf, type Use } from "./part.ts";

const flagName = (arg: string) => arg.split("=")[0] ?? "";

const knownTool = ({ tools }: Context, argv: readonly string[]) =>
  tools.find(({ start }) => start.every((word, index) => argv[index] === word));

/** The arguments with which a tool reports every failure and changes nothing. */
function checkingForm({ writes = [], reports = [], adds = [], drops = [] }: CheckTool, args: readonly string[]) {
  const kept = args.filter((arg, at) => {
    const isValue = drops.includes(`${args[at - 1]}=`);
    return !isValue && !writes.includes(flagName(arg)) && !drops.includes(arg) && !drops.includes(`${flagName(arg)}=`);
  });
  const has = (flag: string) => kept.some((arg) => flagName(arg) === flagName(flag));
  const mends = writes.length > 0 ? args.some((arg) => writes.includes(arg)) : reports.length > 0 && !reports.some(has);
  const added = [...(reports.some(has) ? [] : reports.slice(0, 1)), ...adds.filter((flag) => !has(flag))];
  return { args: [...added, ...kept], mends };
}

/** Makes a failure of each name that the tool prints. */
function failingOnAny(run: Run, tool: string): Run {
  const report = `printf '%s\\n' "$files" | sed ${quote(`s/$/: not formatted (${tool})/`)}`;
  const script = `status=0; files=$(${run.script}) || status=$?; [ -z "$files" ] || { ${report}; status=1; }; exit $status`;
  return { cwd: run.cwd, env: run.env, script };
}

const asksAboutItself = (args: readonly string[]) => args.some((arg) => /^(?:--version|version|--help)$/.test(arg));

/** The command that rewrites what a formatter reports. */
function fixOf({ writes = [], reports = [] }: CheckTool, start: string[], args: readonly string[]): string {
  const rest = args.filter((arg) => !reports.includes(arg) && arg !== "--diff");
  return lineOf([...start, ...writes.slice(0, 1), ...(rest.at(-1) === "--" ? rest.slice(0, -1) : rest)]);
}

/** The part that a command is, if it starts a tool that checks or generates. */
export function toolPart(context: Context, argv: string[], place: Place): Part | undefined {
  const bare = withoutLauncher(argv);
  const known = knownTool(context, bare);
  const call = toolCall(bare);
  const name = known?.name ?? call?.command;
  if (name === undefined || asksAboutItself(bare)) return undefined;

  const given = bare.slice(words(name).length);
  const start = argv.slice(0, argv.length - given.length);
  const tool = known?.tool;
  const { args, mends } = tool ? checkingForm(tool, given) : { args: given, mends: false };
  const invocation = recogniseCheck([...words(name), ...args]);
  const checked: CommandKind[] | undefined = invocation?.formatter ? ["format"] : invocation?.kinds;
  const kinds = tool?.kind ? [tool.kind] : checked?.toSorted((a, b) => Number(b === "test") - Number(a === "test"));
  const hasOtherGoals = (!invocation || invocation.broad) && call?.tool.startsMore?.(call.args);
  if (hasOtherGoals) return refusal(runOf(argv, place), "it may do more than check");
  if (!kinds) return undefined;

  const { cwd } = place;
  const isPath = (word: string) =>
    context.project.paths.has(pathFrom(cwd, word)) || (context.folders.has(pathFrom(cwd, word)) && word !== ".");
  const use: Use = {
    name,
    args,
    cwd,
    kinds: [...kinds, ...(invocation?.implies ?? [])],
    subset: invocation?.subset ?? readArguments(args).operands.filter(isPath),
    ecosystem:
      known?.ecosystem ??
      [...context.supports.keys()].find(({ commands }) => call && commands?.tools?.includes(call.tool)),
    tool,
  };
  const [kind = "other"] = kinds;
  const telling = Object.entries(place.env).filter(([variable, value]) => tool?.assumes?.[variable] !== value);
  const run = runOf([...start, ...args], { cwd, env: { ...Object.fromEntries(telling), ...tool?.env } });
  const rewrites = kind !== "generated" && (tool?.alwaysRewrites || invocation?.rewrites);
  const label = lineOf(argv);
  return partOf(
    kind === "generated" ? "generator" : "check",
    tool?.onlyLists ? failingOnAny(run, posix.basename(name)) : run,
    {
      kind,
      label,
      uses: [use],
      programs: [{ name: argv[0] ?? "", cwd }],
      produces: tool?.produces?.(args) ?? (kind === "build" && !use.kinds.includes("typecheck")),
      rewrites,
      mends: mends || rewrites,
      isAdjusted: run.script !== label || tool?.onlyLists || tool?.env !== undefined,
      fix: mends || rewrites ? label : tool && kind === "format" ? fixOf(tool, start, given) : undefined,
    },
  );
}
