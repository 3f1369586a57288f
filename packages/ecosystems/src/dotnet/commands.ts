import { words } from "../commands/arguments.ts";
import { byGoals, type Goal } from "../commands/by-goals.ts";
import { byPrefix, compiled, type PrefixRules } from "../commands/by-prefix.ts";
import type { Commands, Tool } from "../contract/commands.ts";

const valued =
  words(`-c --configuration -f --framework -r --runtime -a --arch --os -o --output -v --verbosity -p --property
  -l --logger -s --settings -e --environment --collect --results-directory --blame-hang-timeout --artifacts-path --severity`);

/** MSBuild also takes `/name:value`. What follows `--` goes to the tests' host, and a solution is the whole project. */
function respelt(args: readonly string[]): string[] {
  const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  return own
    .map((arg) => arg.replace(/^\/(?=[a-z]+(?::|$))/i, "-"))
    .filter((arg) => arg !== "--solution" && !/\.slnx?$/.test(arg));
}

/** The command without the flags that make it rely on an earlier step. */
export const fromScratch = (argv: readonly string[]): string[] =>
  argv.filter((word) => word !== "--no-build" && word !== "--no-restore");

const withOwnTargets = (args: readonly string[]) => args.some((arg) => /^(?:--?|\/)t(?:arget)?:/i.test(arg));

function subcommand(command: string | string[], rules: PrefixRules): Tool {
  const tool = byPrefix(command, { valued, ...rules });
  return {
    ...tool,
    recognise: (args, name) => (withOwnTargets(args) ? undefined : tool.recognise(respelt(args), name)),
  };
}

function msbuildGoal(word: string): Goal | undefined {
  if (/^(?:re)?build$/i.test(word)) return { kinds: compiled };
  return /^(?:clean|restore)$/i.test(word) ? {} : undefined;
}

const msbuild = byGoals(["msbuild", "dotnet msbuild"], {
  goal: msbuildGoal,
  defaultGoal: { kinds: compiled },
  normalise: (args) =>
    respelt(args).flatMap((arg) =>
      /\.\w\wproj$/.test(arg) ? `--project=${arg}` : (/^--?t(?:arget)?:(.*)/i.exec(arg)?.[1]?.split(/[;,]/) ?? arg),
    ),
  filters: ["--project"],
  unless: words("-version -ver -help"),
});

const verifies = { needs: ["--verify-no-changes"], filters: words("--include --exclude --diagnostics") };

export const commands: Commands = {
  spokenRunners: ["dotnet"],
  tools: [
    subcommand("dotnet test", {
      kinds: ["test"],
      implies: compiled,
      filters: words("--filter --project --filter-class --filter-method --test-modules"),
      unless: words("-t --list-tests"),
      prebuilt: ["--no-build"],
    }),
    subcommand("dotnet build", { kinds: compiled }),
    subcommand("dotnet format whitespace", { ...verifies, kinds: ["lint"], formatter: true }),
    // It runs the analyzers too, and is the lint step of most projects.
    subcommand("dotnet format", { ...verifies, kinds: ["lint"], silent: true }),
    byPrefix(["dotnet csharpier check", "csharpier check"], { kinds: ["lint"], formatter: true }),
    msbuild,
  ],
  onlyRead: { dotnet: /^(?:--info|--list-\w+|list |sln (?:\S+ )?list)/ },
  onlyFormats: /^(?:dotnet format whitespace|(?:dotnet )?csharpier format)\b/,
  hazards: {
    never_ends: [/\bdotnet watch\b/],
    releases: [/\bnuget push\b/],
    installs: [/\bdotnet (?:restore|(?:tool|workload) (?:install|restore))\b/],
  },
  choosesProgram: /DOTNET_STARTUP_HOOKS/,
};
