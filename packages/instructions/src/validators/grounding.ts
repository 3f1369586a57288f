import type { InstructionFile } from "../discovery/discover.ts";
import { planTitle, stageHeading } from "../extraction/cues.ts";
import { type CheckedMention, isTelling } from "./assessment.ts";

/** Below this share of true statements, a file is about some other project, or one that is still to be built. */
const leastShareProven = { always: 1 / 3, onDemand: 2 / 3 };
const fewestToTell = { always: 10, onDemand: 5 };

/** Files of rules are often copied whole from collections, so a shorter one already has to show that it belongs. */
const linesToTell = { rules: 15, main: 60 };
const linesPerAnchor = 150;
const rulesFile = /\/(?:rules|instructions)\//;

/** A true statement that would not be true of just any project. */
function isAnchor({ mention, outcome }: CheckedMention): boolean {
  if (outcome.verdict !== "proven") return false;
  if (mention.kind === "package_script") return outcome.reason.code === "script_defined";
  return mention.kind === "path_exists" && /\w\/\w/.test(mention.path) && !/^\.github\/|\*/.test(mention.path);
}

function isGeneralAdvice({ path, document, onDemand }: InstructionFile, findings: readonly CheckedMention[]): boolean {
  const length = document.lines.filter((line) => line.trim() !== "").length;
  if (length < linesToTell[onDemand || rulesFile.test(path) ? "rules" : "main"]) return false;
  return findings.filter(isAnchor).length * linesPerAnchor < length;
}

/** Whether so little in a file fits this repository that the mere absence of a thing shows no drift. */
export function isAboutElsewhere(file: InstructionFile, findings: readonly CheckedMention[]): boolean {
  const use = file.onDemand ? "onDemand" : "always";
  const proven = findings.filter(isTelling).length;
  const told = proven + findings.filter(({ outcome }) => outcome.absence).length;
  return (told >= fewestToTell[use] && proven < told * leastShareProven[use]) || isGeneralAdvice(file, findings);
}

const fewestStages = 3;

/** A development plan draws the finished project, however much of it is built. */
export function isPlan({ document }: InstructionFile): boolean {
  const headings = document.lines.filter((line) => /^#+ /.test(line));
  return planTitle.test(headings[0] ?? "") || headings.filter((line) => stageHeading.test(line)).length >= fewestStages;
}
