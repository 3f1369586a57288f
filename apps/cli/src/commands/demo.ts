import { mkdirSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { type Case, InputError, messageOf } from "@crossexamine/core";
import { buildReport } from "@crossexamine/report";
import { withTempDir } from "@crossexamine/watchdog";
import type { Command } from "commander";
import type { Chapter } from "../demo/chapter.ts";
import { claimsChapter } from "../demo/claims-chapter.ts";
import { detectiveChapter } from "../demo/detective-chapter.ts";
import { instructionsChapter } from "../demo/instructions-chapter.ts";
import { workChapter } from "../demo/work-chapter.ts";
import { examples } from "../help.ts";
import { printJson, printLines } from "../io/print.ts";
import { jsonOption } from "../options.ts";

const chapters: Chapter[] = [workChapter, claimsChapter, instructionsChapter, detectiveChapter];

function emptyFolder(dir: string): string {
  const folder = resolve(dir);
  const remedy = "Give --keep a new or empty folder.";
  try {
    mkdirSync(folder, { recursive: true });
  } catch (cause) {
    throw new InputError(`Cannot make the folder ${folder}: ${messageOf(cause)}`, remedy, { cause });
  }
  if (readdirSync(folder).length > 0) throw new InputError(`${folder} is not empty`, remedy);
  return folder;
}

async function demo(options: { json?: boolean; keep?: string }): Promise<void> {
  const keep = options.keep === undefined ? undefined : emptyFolder(options.keep);
  const say = options.json ? () => {} : printLines;
  const cases: Case[] = [];
  for (const [index, { title, play }] of chapters.entries()) {
    say([...(index > 0 ? [""] : []), `── ${index + 1}. ${title} ──`, ""]);
    cases.push(...(await withTempDir((folder) => play({ folder, keep, say }))));
  }
  if (options.json) printJson(buildReport(cases));
}

export function addDemo(program: Command): void {
  program
    .command("demo")
    .description("see a silent break, a false claim and stale instructions caught, and a bug proven")
    .option("--keep <dir>", "leave the monorepo with the stale instructions in this folder")
    .addOption(jsonOption())
    .addHelpText("after", examples("cx demo", "cx demo --keep playground"))
    .action(demo);
}
