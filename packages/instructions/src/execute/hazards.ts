import { type Hazard, hazardsOfCommand, type Step } from "@crossexamine/ecosystems";
import { interpreters } from "../known/words.ts";
import { nameOf } from "../project/paths.ts";

export const hazardPhrases = {
  destructive: "can destroy data or change the system",
  deploys: "deploys, or acts on a remote system",
  publishes: "publishes",
  reads_credentials: "reads credentials",
  leaves_repository: "reaches outside the repository",
  unsafe_shell: "uses a shell form whose effect cannot be read beforehand",
  needs_network: "needs the network, which only --allow-network gives",
  never_ends: "starts a server or a watcher, which does not end",
};

/** The reasons for not running a documented command. */
export type HazardKind = keyof typeof hazardPhrases;

const reasons: Record<Hazard, HazardKind | undefined> = {
  destroys: "destructive",
  deploys: "deploys",
  releases: "publishes",
  reads_credentials: "reads_credentials",
  runs_anything: "unsafe_shell",
  installs: "needs_network",
  downloads: "needs_network",
  never_ends: "never_ends",
  // A command runs on a copy, whose files it may rewrite.
  rewrites: undefined,
};

const harmlessDevice = /^\/dev\/(?:null|stdout|stderr)$/;

function leaves(word: string, cwd: string): boolean {
  const path = word.replace(/^--?[\w-]+=/, "");
  if (/^(?:\/[\w.]|\/$|~|\$\{?HOME)/.test(path)) return !harmlessDevice.test(path);
  let depth = cwd === "." ? 0 : cwd.split("/").length;
  return path.split("/").some((part) => {
    if (part !== "" && part !== ".") depth += part === ".." ? -1 : 1;
    return depth < 0;
  });
}

/** What a step's program does, wherever the step is written. The gravest comes first. */
export const hazardsOfProgram = ({ argv }: Step): HazardKind[] =>
  hazardsOfCommand(argv).flatMap((hazard) => reasons[hazard] ?? []);

/** What is wrong with the way a documented step is written. A project's own scripts may do these things. */
export function hazardsOfForm({ argv, cwd, literal, mask, redirectsTo, env }: Step): HazardKind[] {
  const runsItsInput =
    interpreters().has(nameOf(argv[0] ?? "")) && argv.slice(1).every((arg) => /^-s?$|^--$/.test(arg));
  const words = [...argv, ...redirectsTo, ...Object.values(env)];
  const isOutside = cwd === undefined || words.some((word) => leaves(word, cwd));
  const isUnsafe = !literal || runsItsInput || mask === "background" || mask === "substitution";
  return [...(isOutside ? ["leaves_repository" as const] : []), ...(isUnsafe ? ["unsafe_shell" as const] : [])];
}
