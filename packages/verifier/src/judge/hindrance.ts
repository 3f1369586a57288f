import { type Facts, type Failure, missedNetwork, type RunEvidence } from "@crossexamine/core";
import { readOutput } from "@crossexamine/ecosystems";

type Obstacle = RunEvidence["reading"]["obstacles"][number];

/** A failed connection that the kernel would have counted. A tool that was told to stay offline makes none. */
const failedConnection =
  /ECONN|ENOTFOUND|ETIMEDOUT|refused|fetch failed|failed to fetch|service unavailable|bad gateway|network ?error|socket hang up|too many requests|rate limit|connect(?:ion)? ?(?:error|exception|timed out|reset)|(?:not|n't|to) connect\b/i;
const localSocket = /\.sock|\bunix\b|on socket|through socket|docker|display/i;

const isCounted = ({ kind, line }: Obstacle) =>
  (kind === "network" || kind === "service") && failedConnection.test(line) && !localSocket.test(line);

/** The signs that a run lacked something, less those that the facts or the network's counters rule out. */
export const obstaclesOf = (run: RunEvidence, { notWithheld = [] }: Facts): Obstacle[] =>
  run.reading.obstacles.filter(
    (obstacle) => !notWithheld.includes(obstacle.line) && !(missedNetwork(run) === false && isCounted(obstacle)),
  );

/** Nothing in the run points to the sandbox. */
export const isQuiet = (run: RunEvidence, facts: Facts): boolean =>
  !missedNetwork(run) && obstaclesOf(run, facts).length === 0;

/** The failure itself tells of a connection, and its run may really have missed one. */
export const connectionIn = ({ message }: Failure, run: RunEvidence): string | undefined =>
  missedNetwork(run) === false ? undefined : readOutput(message).obstacles.find(isCounted)?.line;

/** A control that passed shows that the kinds of obstacle which it printed too do no harm. */
function newObstacles(run: RunEvidence, control: RunEvidence | undefined, facts: Facts): Obstacle[] {
  const harmless = control?.exitCode === 0 ? obstaclesOf(control, facts).map(({ kind }) => kind) : [];
  return obstaclesOf(run, facts).filter(({ kind }) => !harmless.includes(kind));
}

/** A compiler runs none of the code, but one file or package that it lacks can cause any number of diagnostics. */
export const lackOfCompiler = (failure: Failure, run: RunEvidence, control: RunEvidence, facts: Facts) =>
  newObstacles(run, control, facts).find(
    ({ kind, line }) =>
      ["dependency", "file", "tool"].includes(kind) ||
      (kind === "variable" && line.includes(failure.message.split("\n")[0] ?? "")),
  )?.line;

function missesPerRound({ network, laterRounds = [] }: RunEvidence): number {
  return network ? (network.refused + network.unrouted + network.undelivered) / (laterRounds.length + 1) : 0;
}

/** What a run of a test lacked. `control` is a run of the same command in which the test passed. */
export function lackOfTest(run: RunEvidence, control: RunEvidence | undefined, facts: Facts): string | undefined {
  const [obstacle] = newObstacles(run, control, facts);
  if (obstacle) return obstacle.line;
  // A test that waits for its own server is refused on both sides.
  const isNew = missesPerRound(run) > (control ? missesPerRound(control) : 0);
  return isNew ? "it tried to reach a service or a host, and could not." : undefined;
}
