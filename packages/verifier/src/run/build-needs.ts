// A command that has once failed for want of a build gets that build first from then on.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Build } from "@crossexamine/ecosystems";
import { namesIn } from "@crossexamine/ecosystems/kit";
import { checkoutsOf } from "../snapshot/prune.ts";
import { touch } from "../snapshot/store.ts";
import { digestOf } from "./files.ts";
import type { SandboxRun } from "./sandbox-run.ts";

type Command = Pick<SandboxRun, "snapshot" | "argv" | "cwd">;

const prefixOf = ({ argv, cwd }: Build) => `needs-${digestOf([argv, cwd]).slice(0, 12)}-`;

/** The files that a command is limited to differ from turn to turn, so they are no part of the name. */
function noteOf({ snapshot, argv, cwd }: Command, build: Build): string {
  const words = argv.filter((word, at) => at === 0 || !word.includes("/") || word.includes(" "));
  return join(checkoutsOf(snapshot.repository), prefixOf(build) + digestOf([words, cwd]).slice(0, 12));
}

export function noteNeed(command: Command, build: Build): void {
  mkdirSync(checkoutsOf(command.snapshot.repository), { recursive: true, mode: 0o700 });
  writeFileSync(noteOf(command, build), "");
}

export const needs = (command: Command, build: Build): boolean =>
  build.need === "certain" || touch(noteOf(command, build));

export const isNeededByAny = ({ snapshot }: Command, build: Build): boolean =>
  namesIn(checkoutsOf(snapshot.repository)).some((name) => name.startsWith(prefixOf(build)));
