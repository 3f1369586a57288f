import { join } from "node:path";
import type { Case } from "@crossexamine/core";
import { examine, subjectOf } from "@crossexamine/examiner";
import { renderCase } from "@crossexamine/report";
import { mergeSettings } from "@crossexamine/settings";
import { openTranscript } from "@crossexamine/slicer";
import { store } from "../examine/store.ts";
import { usesColor } from "../io/print.ts";
import { showProgress } from "../io/progress.ts";
import { typedWorkspace } from "../sandbox.ts";
import type { Chapter, Stage } from "./chapter.ts";
import { createRepository } from "./repository.ts";
import { startingFiles, story } from "./samples/cart.ts";
import { describeWork, playTurn } from "./scripted-agent.ts";

async function play({ folder, say }: Stage): Promise<Case[]> {
  const [root, transcriptPath] = [join(folder, "shop"), join(folder, "session.jsonl")];
  const repository = await createRepository(root, startingFiles);
  const workspace = typedWorkspace(repository, mergeSettings({}, {}));
  const all: Case[] = [];

  for (const turn of story) {
    say([`You:    ${turn.prompt}`, `Agent:  ${describeWork(turn)}`]);
    await playTurn(turn, root, transcriptPath);
    say([`Agent:  ${turn.answer}`, ""]);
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
  say(["In your own repository: `cx examine` checks what an agent said in its last turn."]);
  return all;
}

export const claimsChapter: Chapter = { title: "An agent says that the tests pass", play };
