// A checkout in which a command has run before, on whichever files, holds what that compiles of the dependencies.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { statOf } from "@crossexamine/ecosystems/kit";
import { digestOf, makeFolder } from "../files.ts";
import type { CachePlan } from "./plan.ts";
import { folderOf } from "./show.ts";

type Commands = CachePlan["warmUps"];

const tracesOf = (commands: Commands, folder: string) =>
  commands.flatMap(({ argv, cwd, env, caches }) =>
    caches.map((cache) => ({ inside: folderOf({ folder }, cache), name: `ran-${digestOf([argv, cwd, env])}` })),
  );

export const haveEverRun = (commands: Commands, folder: string): boolean =>
  commands.length > 0 && tracesOf(commands, folder).every(({ inside, name }) => statOf(join(inside, name)));

export function noteRun(commands: Commands, folder: string): void {
  for (const { inside, name } of tracesOf(commands, folder)) writeFileSync(join(makeFolder(inside), name), "");
}
