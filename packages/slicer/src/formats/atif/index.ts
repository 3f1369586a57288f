import { dirname } from "node:path";
import type { DocumentFormat } from "../../format.ts";
import { readMessageDocument } from "../../io/document.ts";
import { pathsIn } from "../../io/files.ts";
import { idOfFile, TrajectoryReader } from "./steps.ts";

/** The Agent Trajectory Interchange Format, versions 1.0 to 1.8. */
export const atif: DocumentFormat = {
  name: "atif",
  kind: "document",
  detect: (head) => /^\s*\{/.test(head) && /"schema_version"\s*:\s*"ATIF-v1\./.test(head),
  async read(writer, { file, report }) {
    const { outer, messages } = await readMessageDocument(file, report, "steps");
    new TrajectoryReader(outer, writer).read(messages);
  },
  async subagentPaths(id, parentPath) {
    const beside = await pathsIn(dirname(parentPath));
    const beneath = await Promise.all(beside.map((path) => pathsIn(path)));
    return [...beside, ...beneath.flat()].filter((path) => idOfFile(path) === id);
  },
};
