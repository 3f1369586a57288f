import { words } from "../commands/arguments.ts";
import { byGoals, type Goal } from "../commands/by-goals.ts";
import { byPrefix, type PrefixRules, testFolders } from "../commands/by-prefix.ts";
import type { Commands, Tool } from "../contract/commands.ts";

export const testFilters = words("--only --exclude --partitions --name-pattern -n");
export const testValues = words(`--include --seed --max-cases --max-failures --max-requires --timeout --formatter
  --slowest --slowest-modules --exit-status --export-coverage --repeat-until-failure`);
export const formatValues = words("--dot-formatter --stdin-filename");

const test: PrefixRules = {
  kinds: ["test"],
  implies: ["build"],
  filters: testFilters,
  narrowing: words("--failed --stale"),
  valued: testValues,
  whole: testFolders,
  prebuilt: ["--no-compile"],
  unless: words("--dry-run --listen-on-stdin --breakpoints -b"),
};

const credo = byPrefix("mix credo", {
  kinds: ["lint"],
  filters: words("--only --checks -c --ignore --ignore-checks -i --files-included --files-excluded --checks-with-tag"),
  valued: words("--format --config-file --config-name -C --min-priority"),
  whole: words("suggest lib lib/"),
  unless: words("--mute-exit-status -v --read-from-stdin"),
});

const tasks: Tool[] = [
  byPrefix(["mix test", ...["", ".html", ".json", ".lcov", ".detail"].map((form) => `mix coveralls${form}`)], test),
  byPrefix("mix compile", { kinds: ["build"], silent: true, unless: words("--list --no-compile") }),
  byPrefix("mix format", {
    kinds: ["lint"],
    formatter: true,
    silent: true,
    needs: ["--check-formatted"],
    valued: formatValues,
    unless: ["--no-exit"],
  }),
  {
    ...credo,
    recognise: (args, name) =>
      /^(?:explain|info|categories|help|version|gen\.)/.test(args[0] ?? "") ? undefined : credo.recognise(args, name),
  },
  byPrefix("mix dialyzer", {
    kinds: ["typecheck"],
    valued: ["--format"],
    prebuilt: ["--no-compile"],
    unless: words("--plt --ignore-exit-status"),
  }),
];

/** The tool behind one of Mix's tasks, if it can be a check. */
export const toolOfTask = (name: string): Tool | undefined =>
  tasks.find(({ commands }) => commands.includes(`mix ${name}`));

/** The tasks of `mix do`, each with its arguments. A comma or a plus sign stands between two. */
export function tasksOfDo(args: readonly string[]): string[][] {
  const found: string[][] = [[]];
  for (const arg of args) {
    if (arg !== "+" && arg !== ",") found.at(-1)?.push(arg.replace(/,$/, ""));
    if (arg === "+" || arg.endsWith(",")) found.push([]);
  }
  return found.filter((task) => task.length > 0);
}

/** These fetch or build what the checks need. */
export const preparingTask = /^(?:deps\.(?:get|compile)|local\.(?:hex|rebar))$/;

function goal(text: string): Goal | undefined {
  const [name = "", ...args] = text.split(" ");
  if (preparingTask.test(name)) return { startsMore: true };
  if (name === "clean") return {};
  const rewriting = name === "format" ? { rewrites: true } : undefined;
  return toolOfTask(name)?.recognise(args, name) ?? rewriting;
}

export const commands: Commands = {
  tools: [...tasks, byGoals(["mix do"], { goal, normalise: (args) => tasksOfDo(args).map((task) => task.join(" ")) })],
  scripts: { interpreters: ["elixir"], extensions: ["exs"], oneTest: /_test\.exs$/ },
  mentions: { test: ["exunit"], lint: ["credo"], typecheck: ["dialyzer"] },
  onlyRead: { mix: /^(?:help|deps|deps\.tree|hex\.(?:info|outdated)|xref (?:callers|trace)|phx\.routes)(?: [^-]*)?$/ },
  onlyFormats: /^mix format\b(?!.* --migrate)/,
  hazards: {
    installs: [/\bmix (?:deps\.(?:get|update)|local\.(?:hex|rebar)|(?:archive|escript)\.install)\b/],
    releases: [/\bmix (?:hex\.publish|coveralls\.(?:github|post|travis|circle|gitlab|semaphore))\b/],
    never_ends: [/\bmix (?:phx\.server|test\.(?:watch|interactive))\b|\biex -S\b/],
  },
  hazardHints: { destroys: [/^mix ecto\.(?:drop|reset|rollback)\b/], runs_anything: [/^mix (?:run|eval|cmd)\b/] },
  credentialFiles: ["hex.config"],
  choosesProgram: /MIX_(?:EXS|ARCHIVES|HOME|PATH|REBAR3)|(?:ELIXIR_)?ERL_(?:[AZ]?FLAGS|OPTIONS|LIBS|COMPILER_OPTIONS)/,
};
