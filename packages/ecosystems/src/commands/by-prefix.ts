import type { CheckKind } from "@crossexamine/core";
import type { ArgumentRules, Invocation, Launcher, Tool } from "../contract/commands.ts";
import { leadingFlags, readArguments, valuesOf, words } from "./arguments.ts";

/** How to read the arguments of a tool whose program and subcommand say what it checks. */
export interface PrefixRules extends ArgumentRules {
  kinds: CheckKind[];
  implies?: CheckKind[];
  silent?: boolean;
  formatter?: boolean;
  /** It runs what an earlier build left: always, or with one of these flags. */
  prebuilt?: true | string[];
  /** Values of a filter that leave the run whole. */
  wholeFilter?: RegExp;
  /** What the tool takes when given no operand, where that is less than everything. */
  defaultOperand?: string;
  /** It is a check only with one of these flags. */
  needs?: string[];
  /** A flag after the first operand goes to that script, as in `node deploy.js --test`. */
  flagsComeFirst?: boolean;
  /** With one of these flags it checks nothing. */
  unless?: string[];
  startsMore?: Tool["startsMore"];
}

const neverChecks = words("--help -h --version --watch --watchAll");
const otherSubcommands = words("watch list serve dev init");
const rewritingFlags = words(
  "--fix --write --apply --update --updateSnapshot --update-snapshots --snapshot-update -update",
);

/** Some tools also take `-k login` as `-klogin`. */
const detachFilter = (arg: string) => (/^-k\w/.test(arg) ? ["-k", arg.slice(2)] : [arg]);

/** What the arguments make of a check. Undefined if with them it checks nothing. */
export function readUse(
  rules: Omit<PrefixRules, "kinds">,
  args: readonly string[],
): Pick<Invocation, "subset" | "rewrites"> | undefined {
  const valued = [...(rules.filters ?? []), ...(rules.valued ?? [])];
  const { flags, operands } = readArguments(args.flatMap(detachFilter), valued);
  const ownFlags = rules.flagsComeFirst ? leadingFlags(args, valued).flags : flags;
  const has = (names: string[] = []) => names.some((name) => flags.has(name) && flags.get(name) !== "false");
  if (has(neverChecks) || has(rules.unless) || otherSubcommands.includes(operands[0] ?? "")) return undefined;
  if (rules.needs && !rules.needs.some((name) => ownFlags.has(name))) return undefined;

  const whole = [...(rules.whole ?? []), ...(rules.defaultOperand ? [] : [".", "./"])];
  const targets = operands.length === 0 && rules.defaultOperand ? [rules.defaultOperand] : operands;
  const filters = valuesOf(flags, [...(rules.filters ?? []), ...(rules.narrowing ?? [])]);
  return {
    subset: [
      ...targets.filter((target) => !whole.includes(target)),
      ...filters.filter((value) => !rules.wholeFilter?.test(value)),
    ],
    rewrites: has(rewritingFlags) || has(rules.rewriting),
  };
}

/** A tool that is known by the words that start it, such as `go test`. */
export function byPrefix(commands: string | string[], rules: PrefixRules): Tool {
  const { kinds, implies = [], silent = false, formatter, startsMore } = rules;
  return {
    commands: [commands].flat(),
    startsMore,
    recognise(args, name) {
      const use = readUse(rules, args);
      const prebuilt = rules.prebuilt === true || rules.prebuilt?.some((flag) => args.includes(flag));
      const traits = { ...(formatter && { formatter }), ...(prebuilt && { prebuilt }) };
      return use && { name, kinds, implies, silent, ...traits, ...use };
    },
  };
}

/** A launcher such as `uv run`, with its flags that take a value. */
export function launcher(command: string, valued = ""): Launcher {
  const [program, ...subcommand] = words(command);
  return {
    program: new RegExp(`^${program}$`),
    inner: (args) =>
      subcommand.every((word, index) => args[index] === word)
        ? leadingFlags(args.slice(subcommand.length), words(valued)).rest
        : undefined,
  };
}

/** What the success of a compiler shows. */
export const compiled: CheckKind[] = ["build", "typecheck"];

export const testFolders = words("test tests test/ tests/ ./test ./tests ./test/ ./tests/ spec spec/");
const sourceFolders = words("src src/ ./src");

/** The rules that most tools of a kind share. */
export const usual = {
  linter: { kinds: ["lint"], whole: sourceFolders, valued: words("--config -c --ext --max-warnings --format -f") },
  formatter: {
    kinds: ["lint"],
    whole: sourceFolders,
    valued: words("--config -c --format -f"),
    formatter: true,
    needs: ["--check"],
  },
  typeChecker: { kinds: ["typecheck"], whole: sourceFolders, valued: words("--config-file --python-version") },
} satisfies Record<string, PrefixRules>;
