import type { CommandCheck, Evidence, Failure, LookupEvidence, RunEvidence, Verdict } from "@crossexamine/core";
import { quote } from "@crossexamine/ecosystems/quote";
import { describeFlip, describeTrial } from "./flip.ts";
import type { Tally } from "./schema.ts";
import { oneLine, plural } from "./text.ts";

export const verdictLabels: Record<Verdict, string> = {
  proven: "proven",
  refuted: "refuted",
  insufficient_evidence: "unchecked",
  warning: "warning",
  blocked: "blocked",
  advisory: "advisory",
  overridden: "overridden",
};

/** The check as a person would type it at the repository's root. */
export function commandLine({ argv, cwd, env = {} }: CommandCheck): string {
  const variables = Object.entries(env).map(([name, value]) => `${name}=${quote(value)}`);
  return [...(cwd === "." ? [] : ["cd", quote(cwd), "&&"]), ...variables, ...argv.map(quote)].join(" ");
}

const roles: Record<RunEvidence["role"], string> = {
  subject: "run by cx",
  repeat: "run again",
  control: "without the changes",
};

const exit = (exitCode: number | null) => (exitCode === null ? "no exit code" : `exit ${exitCode}`);

function describeRun(
  { role, isolation, ending, exitCode, durationMs, reused }: RunEvidence,
  label = roles[role],
): string {
  const result = ending === "exited" ? exit(exitCode) : `ended by ${ending.replace("_", " ")}`;
  const place = isolation === "copy" ? "in a copy, no isolation" : isolation;
  return `${label}: ${result} (${place}, ${reused ? "reused" : `${(durationMs / 1000).toFixed(1)} s`})`;
}

function describeLookup({ check: { subject, scope, expect }, files }: LookupEvidence): string {
  const where = scope === "." ? "the repository" : scope;
  if (expect === undefined) return `looked for ${subject}${files.length > 0 ? `; see ${files.join(", ")}` : ""}`;
  if (files.length > 0) return `${subject} is ${expect === "absent" ? "still in" : "missing from"} ${files.join(", ")}`;
  return expect === "absent" ? `no use of ${subject} in ${where}` : `every named file has ${subject}`;
}

/** One piece of evidence: the command, if there was one, and what came of it. Both are safe to print. */
export function describeEvidence(evidence: Evidence, label?: string): { command?: string; result: string } {
  switch (evidence.type) {
    case "run":
      return { command: oneLine(commandLine(evidence.check)), result: describeRun(evidence, label) };
    case "recorded": {
      const { command, exitCode, outcome, caveats } = evidence;
      const despiteExit = outcome !== "unknown" && (outcome === "passed") !== (exitCode === 0);
      const result = despiteExit ? `${exit(exitCode)}, but its output shows that it ${outcome}` : exit(exitCode);
      return {
        command: oneLine(command),
        result: oneLine([`run by the agent: ${result}`, ...caveats].join("; "), 300),
      };
    }
    case "path": {
      const found = evidence.found.length > 0 ? evidence.found.join(", ") : `no ${evidence.check.path}`;
      return { result: oneLine(`in the ${evidence.seenIn}: ${found}`) };
    }
    case "flip":
      return { result: describeFlip(evidence) };
    case "trial":
      return { result: describeTrial(evidence, label) };
    case "lookup":
      return { result: oneLine(describeLookup(evidence), 300) };
    case "git":
      return { result: oneLine(`git: ${evidence.detail}`) };
  }
}

/** A test's own title comes after its file and its groups, so a long name loses its middle. */
function shortName(name: string): string {
  const characters = [...oneLine(name, 2000)];
  return (characters.length > 120 ? [...characters.slice(0, 70), "…", ...characters.slice(-49)] : characters).join("");
}

export const describeFailure = ({ name, message }: Failure): string =>
  [shortName(name), oneLine(message, 200)].filter(Boolean).join(": ");

export function describeTally({ claims, proven, refuted, warnings, unchecked, changes }: Tally): string {
  const counts = [
    `${proven} proven${changes ? ` (${plural(changes, "behaviour change")})` : ""}`,
    `${refuted} refuted`,
    ...(warnings > 0 ? [plural(warnings, "warning")] : []),
    `${unchecked} unchecked`,
  ];
  return `${plural(claims, "claim")}: ${counts.join(", ")}.`;
}
