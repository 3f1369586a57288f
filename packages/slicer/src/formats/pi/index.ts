import { join } from "node:path";
import type { JsonLinesFormat, Search } from "../../format.ts";
import { pathsIn } from "../../io/files.ts";
import { filterByRecord } from "../../io/records.ts";
import { type Fields, string } from "../../json.ts";
import { isLastReply, reader } from "./reader.ts";

const isHeader = ({ type, id, cwd }: Fields) => type === "session" && typeof id === "string" && typeof cwd === "string";

/** There is a folder for each project, unless the user has named one for all. */
async function discover({ env, home, contains }: Search) {
  const agent = env.PI_CODING_AGENT_DIR || join(home, ".pi", "agent");
  const named = env.PI_CODING_AGENT_SESSION_DIR;
  const folders = named ? [named] : await pathsIn(join(agent, "sessions"));
  const files = await Promise.all(folders.map((folder) => pathsIn(folder, /\.jsonl$/)));
  return filterByRecord(files.flat(), isHeader, (header) => contains(string(header.cwd)));
}

export const pi: JsonLinesFormat = {
  name: "pi",
  kind: "json-lines",
  readOnlyTools: ["read", "grep", "find", "ls"],
  detect: isHeader,
  isBoundary: isLastReply,
  links: { id: "id", parent: "parentId" },
  reader: (writer, { header }) => reader(writer, header),
  summarise: ({ records }) => ({
    title: string(records.findLast(({ type }) => type === "session_info")?.name),
    startedAt: string(records.find(isHeader)?.timestamp),
  }),
  discover,
};
