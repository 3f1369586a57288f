import type { Obstacle } from "@crossexamine/core";
import { joined } from "../catalogue.ts";
import { readsEnvironment } from "../files/kinds.ts";
import { codeFrame } from "./explain.ts";
import { anyOf } from "./lines.ts";
import { lackShownBy } from "./signs.ts";

const MAX_PER_KIND = 5;
const MAX_SHOWN = 300;

/** Lines that hold nothing but a test's name, which may well speak of errors. */
const testTitle = anyOf(
  /^\s*(?:[✓✔√▶↓○﹣]|(?:not )?ok \d+ |# Subtest: |\((?:pass|fail|skip)\) |PASS \[)/,
  /^\s*(?:=== (?:RUN|PAUSE|CONT|NAME)|--- (?:PASS|FAIL|SKIP))/,
  /^\s*(?:[✖×✕] .*\d ?ms\)?$|● .* › |FAIL {2}\S+ > )|^std(?:out|err) \| /,
  / \.\.\. ok\b|::\S+ PASSED\b|^PASSED /,
);
const harmless = joined(({ output }) => output?.harmless);

/** A test that sets its own variables lacks none. */
const setsVariable =
  /patch\.dict\(|\b(?:del|delete) (?:os|process)\.env|environ\.(?:pop|update|clear)\(|\.env(?:iron)?(?:\.\w+|\[[^[\]]*\]) = /;

/** `isSource`: the tool is known to have quoted the line from a source file. */
export function obstacleIn(line: string, isSource = false): Obstacle | undefined {
  const shown = line.trim().slice(0, MAX_SHOWN);
  if (testTitle.test(line) || harmless().test(line)) return undefined;
  // A failing line that reads a variable counts even in a code frame: the assertion itself would look ordinary.
  if (readsEnvironment(line) && !setsVariable.test(line)) return { kind: "variable", line: shown };
  const kind = isSource || codeFrame.test(line) ? undefined : lackShownBy(line);
  return kind && { kind, line: shown };
}

export function fewOfEachKind(obstacles: readonly Obstacle[]): Obstacle[] {
  const kept: Obstacle[] = [];
  for (const obstacle of obstacles) {
    const ofKind = kept.filter(({ kind }) => kind === obstacle.kind);
    if (ofKind.length < MAX_PER_KIND && ofKind.every(({ line }) => line !== obstacle.line)) kept.push(obstacle);
  }
  return kept;
}
