// The catalogue has an entry point of its own, so that a program which only gives rulings does not load its texts.
import { changeReasons } from "./changes.ts";
import { anyRunReasons, hookReasons, recordReasons, rerunReasons } from "./checks.ts";
import type { ReasonEntry } from "./declare.ts";
import { flipReasons, searchReasons } from "./flip.ts";
import { commandReasons, excuseReasons, statementReasons } from "./instructions.ts";
import { replayReasons } from "./replay.ts";
import { secondSeatReasons } from "./second-seat.ts";
import { assuranceReasons, silencingReasons } from "./words.ts";
import { fileReasons, fixReasons, gitReasons } from "./work.ts";

export type { ReasonEntry };

/** Every reason, under the heading that the manual gives it. A code stands under one heading only. */
export const reasonsByTopic = {
  "Any run": anyRunReasons,
  "The agent's own runs": recordReasons,
  "Checks that were run again": rerunReasons,
  "What the changes broke": changeReasons,
  Files: fileReasons,
  "Commits and pushes": gitReasons,
  "Fixes and new tests": fixReasons,
  "Old failures, updates and hooks": assuranceReasons,
  "Silenced checks": silencingReasons,
  "Doubts of the hook": hookReasons,
  "Flip checks": flipReasons,
  "Tests that a model wrote": searchReasons,
  "The second seat": secondSeatReasons,
  "Statements in instruction files": statementReasons,
  "Absent, but not called wrong": excuseReasons,
  "Commands in instruction files": commandReasons,
  Replay: replayReasons,
};

const byCode = new Map<string, ReasonEntry>(Object.values(reasonsByTopic).flatMap(Object.entries));

/** The verdicts, meaning and remedy of a code. Undefined for one that this release does not know. */
export const explainReason = (code: string): ReasonEntry | undefined => byCode.get(code);
