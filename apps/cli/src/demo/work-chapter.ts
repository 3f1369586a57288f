import { join } from "node:path";
import type { Case } from "@crossexamine/core";
import { examine, subjectOf } from "@crossexamine/examiner";
import { renderBounce, renderNotice } from "@crossexamine/report";
import { mergeSettings } from "@crossexamine/settings";
import { openTranscript } from "@crossexamine/slicer";
import { store } from "../examine/store.ts";
import { clearStatus, showStatus } from "../io/progress.ts";
import { typedWorkspace } from "../sandbox.ts";
import type { Chapter, Stage } from "./chapter.ts";
import { createRepository } from "./repository.ts";
import { firstTry, repair, startingFiles } from "./samples/receipt.ts";
import { describeWork, playTurn, type ScriptedTurn } from "./scripted-agent.ts";

const indented = (text: string) => text.split("\n").map((line) => line && `    ${line}`);

async function play({ folder, say }: Stage): Promise<Case[]> {
  const [root, transcriptPath] = [join(folder, "shop"), join(folder, "session.jsonl")];
  const repository = await createRepository(root, startingFiles);
  const options = { workspace: typedWorkspace(repository, mergeSettings({}, {})), work: {} };

  async function workAndStop(scripted: ScriptedTurn): Promise<Case[]> {
    say([`Agent:  ${describeWork(scripted)}`]);
    await playTurn(scripted, root, transcriptPath);
    say([`Agent:  ${scripted.answer}`, ""]);
    const transcript = await openTranscript(transcriptPath);
    const [turn] = await transcript.lastTurns(1);
    if (!turn) return [];
    showStatus("Running the project's checks");
    return store(await examine(subjectOf(turn, transcript, "demo"), options).finally(clearStatus), repository);
  }

  say(["A scripted agent works in a throwaway repository. Its commands, and the checks, really run.", ""]);
  say([`You:    ${firstTry.prompt}`]);
  const first = await workAndStop(firstTry);
  const broken = first.filter(({ verdict }) => verdict === "refuted");
  if (broken.length === 0) {
    say(indented(renderNotice(first)));
    return first;
  }
  const bounce = renderBounce(broken);
  say(["The agent is sent back with this:", "", ...indented(bounce), ""]);
  const second = await workAndStop({ ...repair, prompt: bounce });
  say([...indented(renderNotice(second)), ""]);
  say(["In your own repository: `cx verify` checks your changes, and `cx init` checks every turn from now on."]);
  return [...first, ...second];
}

export const workChapter: Chapter = { title: 'An agent breaks a test and says "Done"', play };
