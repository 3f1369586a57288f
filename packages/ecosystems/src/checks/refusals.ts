import { posix } from "node:path";
import { words } from "../commands/arguments.ts";
import { readGitCall } from "../commands/git-call.ts";
import { hazardsIn, hazardsOfCommand } from "../commands/hazards.ts";
import { withoutLauncher } from "../commands/launchers.ts";
import type { Hazard } from "../contract/commands.ts";

export const because = {
  destroys: "it needs containers or changes the machine",
  deploys: "it deploys or uses another system",
  releases: "it publishes",
  reads_credentials: "it needs a secret",
  installs: "it installs",
  downloads: "it installs or downloads",
  never_ends: "it does not end by itself",
  service: "it needs a service",
  advisory: "its failure is ignored",
  unknown: "it is not known to be a check",
} as const;

/** They change only files, which does no harm on a copy. */
const chores = new Set(words("rm rmdir rimraf del shx mkdir mkdirp cp mv ln touch chmod"));
export const isChore = (argv: readonly string[]): boolean => chores.has(withoutLauncher(argv)[0] ?? "");

const reasonFor = (hazards: Hazard[]) =>
  hazards.flatMap((hazard) => (hazard === "rewrites" || hazard === "runs_anything" ? [] : because[hazard]))[0];

const makesEnvironments = (argv: readonly string[]) => ["tox", "nox", "hatch"].includes(withoutLauncher(argv)[0] ?? "");

/** Why a known tool must not be run. Weak signs do not count, since a test may be named `upload`. */
export const whyNotTool = (argv: readonly string[]): string | undefined =>
  makesEnvironments(argv) ? because.installs : reasonFor(hazardsIn(argv.join(" ")));

/** Why another program must not be run. */
export function whyNotProgram(argv: readonly string[]): string | undefined {
  const program = posix.basename(argv[0] ?? "");
  if (isChore(argv) || words("echo printf grep sed awk test [ find env printenv command").includes(program))
    return undefined;
  const bare = withoutLauncher(argv);
  if (makesEnvironments(argv) || bare.slice(1, 3).some((word) => /^install(?:-deps)?$/.test(word)))
    return because.installs;
  const git = readGitCall(argv);
  if (git?.subcommand === "commit" || git?.subcommand === "tag") return because.releases;
  // The sandbox decides whether an env file is there.
  const hazards = hazardsOfCommand(argv.filter((word) => !/(?:^|[/=])\.env\b/.test(word)));
  return reasonFor(git ? hazards.filter((hazard) => hazard !== "destroys") : hazards);
}

/** Why a task or a script with this name must not be run, whatever it holds. */
export function whyNotNamed(name: string): string | undefined {
  const [first = "", ...rest] = name
    .replace(/(?<=[a-z])(?=[A-Z])/g, " ")
    .toLowerCase()
    .split(/[^a-z\d]+/);
  if (/^(?:tests?|check|lint|verify|validate|build)$/.test(first)) return undefined;
  const says = (pattern: RegExp) => [first, ...rest].some((word) => pattern.test(word));
  if (says(/^(?:deploy|rollout)$/)) return because.deploys;
  if (says(/^(?:publish|release|upload|push)$/)) return because.releases;
  return says(/^(?:install|setup|bootstrap|download|fetch)$/) ? because.downloads : undefined;
}

export const startsService = (argv: readonly string[]): boolean =>
  /\b(?:(?:docker|podman)(?:[ -]compose\b.* up| run| start)|systemctl start|service \S+ start|supabase start)\b/.test(
    argv.join(" "),
  );
