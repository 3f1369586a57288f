import { words } from "../commands/arguments.ts";
import type { CheckSupport } from "../contract/checks.ts";
import type { Coverage } from "../contract/coverage.ts";
import { preparingTask, tasksOfDo } from "./commands.ts";
import { isUmbrella } from "./mix-file.ts";
import { aliasesIn } from "./tasks.ts";

/** Elixir 1.14 warns only of the files that it compiles, so an old warning would seem to come and go with an edit. */
function withEveryWarning(argv: readonly string[]): string[] | undefined {
  const at = argv.indexOf("compile");
  const isStrict = argv[0] === "mix" && at !== -1 && argv.includes("--warnings-as-errors");
  return isStrict && !argv.includes("--force") ? argv.toSpliced(at + 1, 0, "--force") : undefined;
}

/** `mix do` without its tasks that need a network. */
function withoutPreparing(argv: readonly string[]): string[] | undefined {
  const all = argv[0] === "mix" && argv[1] === "do" ? tasksOfDo(argv.slice(2)) : [];
  const [first, ...more] = all.filter(([name = ""]) => !preparingTask.test(name));
  if (!first || more.length + 1 === all.length) return undefined;
  return more.length === 0 ? ["mix", ...first] : ["mix", "do", ...first, ...more.flatMap((task) => ["+", ...task])];
}

const parse = "[path] = System.argv(); Code.string_to_quoted!(File.read!(path), file: path)";

export const checks: CheckSupport = {
  tools: [
    {
      commands: ["mix test"],
      assumes: { MIX_ENV: "test" },
      drops: words("--max-failures= --partitions= --slowest= --stale --failed"),
    },
    // Mix builds what a task needs by itself.
    { commands: ["mix compile"], produces: () => false },
    { commands: ["mix format"], reports: ["--check-formatted"], settings: /\.formatter\.exs/ },
    { commands: ["mix credo"], drops: ["--format="], settings: /\.credo\.exs/, readsOnlyText: true },
    { commands: ["mix dialyzer"], drops: ["--format="], settings: /\.dialyzer_ignore\.exs/ },
  ],
  async adapt(argv) {
    // These run the tests, and then send their coverage to a service.
    if (argv[0] === "mix" && /^coveralls\.(?:github|travis|circle|gitlab|semaphore)$/.test(argv[1] ?? ""))
      return ["mix", "test", ...argv.slice(2).filter((arg) => !/^(?:-u|--umbrella|--parallel)$/.test(arg))];
    const offline = withoutPreparing(argv);
    return withEveryWarning(offline ?? argv) ?? offline;
  },
  async commandsBehind([program, name = "", ...args], project, cwd) {
    const alias = program === "mix" && args.length === 0 ? (await aliasesIn(project, cwd))?.get(name) : undefined;
    return alias?.lacksEnvironment ? [{ script: alias.commands.join(" && "), cwd }] : undefined;
  },
  parsers: [
    {
      language: "Elixir",
      files: /\.exs?$/,
      // A generator's templates have the extensions of what they become.
      commandFor: async (_, text) => (text.includes("<%") ? undefined : ["elixir", "-e", parse, "--"]),
    },
  ],
  spans: (_, project, cwd) => isUmbrella(project, cwd),
};

export const coverage: Coverage = { inFull: async ({ argv }) => withEveryWarning(argv) };
