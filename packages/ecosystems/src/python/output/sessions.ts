import type { Summary } from "@crossexamine/core";
import { statement } from "../../output/counts.ts";
import { matches } from "../../output/lines.ts";
import { readSessionName } from "../sessions/calls.ts";

/** tox gives the time of the commands only if they began, and nox names the command that failed. */
const toxFailure = /^ {2}([\w.-]+): FAIL code \d+ \(.*\+cmd\[/;
const noxFailure = /^nox > Session ([\w-]+?)(?:-[\d.]+)?(?:\(.*\))? failed\.$/;

/** A session that failed in its own commands, and not as it was set up, failed the check that it is named for. */
export function* readSessions(lines: readonly string[]): Generator<[number, Summary]> {
  const ofNox = [...matches(lines, noxFailure)].filter(([at]) =>
    /^nox > Command (?!.*\binstall\b).* failed with exit code/.test(lines[at - 1] ?? ""),
  );
  for (const [tool, failures] of [
    ["tox", matches(lines, toxFailure)],
    ["nox", ofNox],
  ] as const) {
    for (const [at, name = ""] of failures) {
      for (const kind of readSessionName(name)?.kinds ?? []) yield [at, statement(tool, kind, "failed")];
    }
  }
}
