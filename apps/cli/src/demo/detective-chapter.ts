import { join } from "node:path";
import type { Case, OnProgress } from "@crossexamine/core";
import { createNominator, type Transport } from "@crossexamine/nominator";
import { investigate, resolveState } from "@crossexamine/prover";
import { renderCase } from "@crossexamine/report";
import { mergeSettings } from "@crossexamine/settings";
import { store } from "../examine/store.ts";
import { huntLines } from "../io/hunt-progress.ts";
import { usesColor } from "../io/print.ts";
import { clearStatus, showProgress } from "../io/progress.ts";
import { trialSettingsFor } from "../sandbox.ts";
import type { Chapter, Stage } from "./chapter.ts";
import { commitFiles, createRepository } from "./repository.ts";
import { buggyFiles, fixedFiles, replies, report } from "./samples/shipping.ts";

function scriptedTransport(): Transport {
  const left = [...replies];
  return async () => ({ type: "answer", text: JSON.stringify(left.shift() ?? {}) });
}

async function play({ folder, say }: Stage): Promise<Case[]> {
  const root = join(folder, "shop");
  const repository = await createRepository(root, buggyFiles);
  await commitFiles(root, fixedFiles, "Ship free from 50");
  const onProgress: OnProgress = (event) => {
    const lines = huntLines(event);
    if (lines.length === 0) return showProgress(event);
    clearStatus();
    say(lines);
  };

  say(["The seat is scripted: no model is asked. Its tests really run.", "", `Report: ${report}`, ""]);
  const { case: decided } = await investigate({
    // These tests ship with cx, so they may run wherever the user's own may.
    ...(await trialSettingsFor(repository, mergeSettings({}, {}), "user", { onProgress })),
    report,
    buggy: await resolveState(repository, "HEAD~"),
    fixed: await resolveState(repository, "HEAD"),
    seat: { name: "scripted", transport: "openai", foundIn: "settings" },
    nominator: createNominator({ env: {}, transports: { openai: scriptedTransport() } }),
    origin: { via: "demo" },
  });
  const cases = store([decided], repository);
  say(cases.flatMap((each) => ["", renderCase(each, { color: usesColor() }), ""]));
  say(['With a seat of your own: `cx prove "REPORT"` hunts a bug, and `cx review` hunts regressions in your changes.']);
  return cases;
}

export const detectiveChapter: Chapter = { title: "A model hunts a bug, and only a proof counts", play };
