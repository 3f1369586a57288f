import { dirname, join } from "node:path";
import type { JsonLinesFormat, Search } from "../../format.ts";
import { pathsIn } from "../../io/files.ts";
import { readJsonFile } from "../../io/json-file.ts";
import { filterByRecord } from "../../io/records.ts";
import { type Fields, fields, string } from "../../json.ts";
import { isLastReply, reader } from "./reader.ts";

const isHeader = ({ type, id, title }: Fields) =>
  type === "session_start" && typeof id === "string" && typeof title === "string";

/** Tokens are counted only for the whole session, in the file beside it. */
function tokensOf(path: string): Fields {
  const { model, tokenUsage } = readJsonFile(path.replace(/(?:\.jsonl)?$/, ".settings.json"));
  const { inputTokens: input, outputTokens: output, thinkingTokens: reasoning, ...cache } = fields(tokenUsage);
  return { model, input, output, reasoning, cacheRead: cache.cacheReadTokens, cacheWrite: cache.cacheCreationTokens };
}

/** Early versions keep all sessions in one folder, and later ones have a folder for each project. */
async function discover({ env, home, contains }: Search) {
  const root = join(env.FACTORY_HOME_OVERRIDE || home, ".factory", "sessions");
  const folders = [root, ...(await pathsIn(root, /^(?!.*\.(?:jsonl?|bak)$)/))];
  const files = await Promise.all(folders.map((folder) => pathsIn(folder, /\.jsonl$/)));
  return filterByRecord(files.flat(), isHeader, (header) => !header.callingSessionId && contains(string(header.cwd)));
}

export const droid: JsonLinesFormat = {
  name: "droid",
  kind: "json-lines",
  readOnlyTools: [
    ...["Read", "LS", "Grep", "Glob", "WebSearch", "FetchUrl", "ToolSearch"],
    ...["TodoWrite", "TaskOutput", "TaskStop", "ExitSpecMode", "AskUser", "Skill"],
  ],
  detect: isHeader,
  isBoundary: isLastReply,
  reader(writer, { header, path }) {
    if (writer.wants("usage")) writer.sessionUsage(tokensOf(path));
    return reader(writer, header);
  },
  summarise({ records }) {
    const { title, sessionTitle } = records.find(isHeader) ?? {};
    return { title: [sessionTitle, title].map(string).find((name) => name && name !== "New Session") };
  },
  subagentPaths: (id, parentPath) => [join(dirname(parentPath), `${id}.jsonl`)],
  discover,
};
