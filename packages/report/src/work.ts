import type { Case, Failure, ReasonCode } from "@crossexamine/core";
import { describeEvidence, describeFailure } from "./describe.ts";
import { oneLine } from "./text.ts";

/** The web page loads this file, and so it cannot use core's function of the same name. */
const hasReason = ({ reason }: Case, ...codes: ReasonCode[]) => codes.some((code) => code === reason.code);

/** A failure with its file and line in front, for a reader who has not seen the check's output. */
export function describeWithPlace(failure: Failure): string {
  const { name, file, line } = failure;
  if (file === undefined) return describeFailure(failure);
  const place = line === undefined ? file : `${file}:${line}`;
  // A diagnostic's name begins with its file, as its tool wrote it.
  const [first = "", ...rest] = name.split(" ");
  const namesFile = `/${file}`.endsWith(`/${first.replace(/^\.\//, "")}`) || first.endsWith(`/${file}`);
  return describeFailure({ ...failure, name: [place, ...(namesFile ? rest : [name])].join(" ") });
}

export const isAboutWork = ({ claim }: Pick<Case, "claim">): boolean => claim.kind === "work_done";

export const checkNameOf = ({ work }: Case): string => oneLine(work?.name ?? "a check", 60);

const commandsOf = ({ evidence }: Case) => evidence.flatMap((each) => describeEvidence(each).command ?? []);

/** The same failures need not be told twice, once for what was said and once for what was changed. */
export function withoutEchoes(cases: readonly Case[]): Case[] {
  const said = cases.filter((each) => !isAboutWork(each));
  const told = new Set(said.flatMap(({ failures = [] }) => failures.map(({ name }) => name)));
  // Where the output names no failure, the command stands for it.
  const commands = new Set(said.flatMap((each) => (each.failures ? [] : commandsOf(each))));
  const isEcho = (each: Case) =>
    each.failures?.every(({ name }) => told.has(name)) ||
    (each.verdict === "warning" && commandsOf(each).some((command) => commands.has(command)));
  return cases.filter((each) => !isAboutWork(each) || each.work?.fix || !isEcho(each));
}

/** What a reader must know about how the check was run, and what mends it. */
export function remarksOnWork({ work, verdict }: Case): string[] {
  return [
    ...(work?.restored ? [`The check ran as it was before the changes to ${work.restored.join(", ")}.`] : []),
    ...(work?.fix && verdict !== "proven" ? [`To fix it: ${work.fix}`] : []),
  ];
}

const shownNames = 3;

const nameOf = (found: Case) =>
  isAboutWork(found)
    ? checkNameOf(found) + (found.shown ? " (what the changes reach)" : "")
    : `"${oneLine(found.claim.text, 60)}"`;

function sentence(lead: string, cases: Case[]): string[] {
  const names = cases.map(nameOf);
  const more = names.length > shownNames ? ` and ${names.length - shownNames} more` : "";
  return names.length > 0 ? [`${lead}: ${names.slice(0, shownNames).join(", ")}${more}.`] : [];
}

/** Says which checks ran on the changes without breaking, and which could not. */
export function summariseWork(cases: readonly Case[]): string[] {
  const work = cases.filter(
    (each) => isAboutWork(each) && !hasReason(each, "no_check_found", "change_undone", "not_reached"),
  );
  const old = work.filter((each) => hasReason(each, "only_old_failures"));
  const running = cases.filter((each) => hasReason(each, "still_running"));
  const open = work.filter(
    (each) => each.verdict === "insufficient_evidence" && !old.includes(each) && !running.includes(each),
  );
  const passed = work.filter(({ verdict }) => verdict === "proven");
  return [
    // A long line is cut at its end.
    ...sentence("Still running", running),
    ...sentence("Passed", passed),
    ...sentence("Failing as before", old),
    ...sentence("Not checked", open),
  ];
}
