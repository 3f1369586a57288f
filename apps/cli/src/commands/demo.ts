import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Case, InputError } from "@crossexamine/core";
import { examine, subjectOf } from "@crossexamine/examiner";
import { buildReport, renderCase } from "@crossexamine/report";
import { mergeSettings } from "@crossexamine/settings";
import { openTranscript } from "@crossexamine/slicer";
import { withTempDir } from "@crossexamine/watchdog";
import type { Command } from "commander";
import { startingFiles, story } from "../demo/project.ts";
import { playTurn, runIn } from "../demo/scripted-agent.ts";
import { store } from "../examine/store.ts";
import { printJson, printLines, usesColor } from "../io/print.ts";
import { showProgress } from "../io/progress.ts";
import { jsonOption } from "../options.ts";
import { findPlace, requireRepository } from "../place.ts";
import { typedWorkspace } from "../workspace.ts";

async function createProject(root: string): Promise<void> {
  mkdirSync(root);
  for (const [name, content] of Object.entries(startingFiles)) writeFileSync(join(root, name), content);
  const identity = ["-c", "user.name=Demo", "-c", "user.email=demo@example.com"];
  for (const args of [["init"], ["add", "."], [...identity, "commit", "--message", "Start"]]) {
    const { exitCode, output } = await runIn(root, ["git", ...args]);
    if (exitCode !== 0)
      throw new InputError(`The demo's repository could not be made: ${output}`, "Check that git works.");
  }
}

async function playStory(folder: string, say: (lines: string[]) => void): Promise<Case[]> {
  const [root, transcriptPath] = [join(folder, "shop"), join(folder, "session.jsonl")];
  await createProject(root);
  const repository = requireRepository(await findPlace(root));
  const workspace = typedWorkspace(repository, mergeSettings({}, {}));
  const all: Case[] = [];

  say(["A scripted agent works in a throwaway repository. Its commands, and the checks, really run.", ""]);
  for (const scene of story) {
    say([`You:    ${scene.prompt}`, `Agent:  edits cart.js, runs \`${scene.command}\``]);
    await playTurn(scene, root, transcriptPath);
    say([`Agent:  ${scene.answer}`, ""]);
    const transcript = await openTranscript(transcriptPath);
    for (const turn of await transcript.lastTurns(1)) {
      const cases = store(
        await examine(subjectOf(turn, transcript, "demo"), { workspace, onProgress: showProgress }),
        repository,
      );
      say(cases.flatMap((each) => [renderCase(each, { color: usesColor() }), ""]));
      all.push(...cases);
    }
  }
  say(["In your own repository: `cx examine` checks the last turn, and `cx init` checks every turn from now on."]);
  return all;
}

export function addDemo(program: Command): void {
  program
    .command("demo")
    .description("see a false claim caught and a true one proven, on a throwaway repository")
    .addOption(jsonOption())
    .action(async ({ json }: { json?: boolean }) => {
      const cases = await withTempDir((folder) => playStory(folder, json ? () => {} : printLines));
      if (json) printJson(buildReport(cases));
    });
}
