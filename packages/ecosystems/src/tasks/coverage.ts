import { posix } from "node:path";
import { taskCall } from "../commands/recognise.ts";
import type { Coverage } from "../contract/coverage.ts";
import { pathsBelow, readText } from "../files/project.ts";
import { makefiles } from "./makefile.ts";

export const coverage: Coverage = {
  // make takes a target such as `test` for done if a folder has that name, unless the target is marked as phony.
  async inFull({ argv, words, cwd }, project) {
    const call = words[0] === "make" && !words.includes("-B") ? taskCall(words)?.call : undefined;
    if (!call) return undefined;
    const folder = posix.join(cwd, call.folder);
    const lines = (await readText(project, folder, ...makefiles.names))?.replaceAll("\\\n", " ").split("\n") ?? [];
    const phony = lines.filter((line) => line.startsWith(".PHONY")).flatMap((line) => line.split(/[\s:]+/));
    const isShadowed = (name: string) =>
      !phony.includes(name) && pathsBelow(project, posix.join(folder, name)).length > 0;
    return call.names.some(isShadowed) ? [...argv, "-B"] : undefined;
  },
};
