import { dirname } from "node:path";
import type { DocumentContext, DocumentFormat } from "../../format.ts";
import { readMessageDocument } from "../../io/document.ts";
import { readHead } from "../../io/files.ts";
import { readJsonFile } from "../../io/json-file.ts";
import { type Fields, fields, objects, string } from "../../json.ts";
import type { TurnWriter } from "../../writer.ts";
import { byTask } from "../by-task.ts";
import { inLaterForm } from "./early.ts";
import { tokensOf, writeEvents } from "./events.ts";
import { discover, eventsIn, folderOf, openingOf, subagentsIn, summarise } from "./storage.ts";

const STATE_OPENING = /^\s*\{\s*"id"\s*:\s*"[\w-]+"\s*,\s*"agent"\s*:\s*\{\s*(?:"kind"\s*:\s*"\w+"\s*,\s*)?"llm"/;
/** A list of events stands alone in an export, and under `items` in the server's answer. */
const LIST_OPENING = /^\s*(\{\s*"items"\s*:\s*)?\[/;
const EVENT_MARKS = [
  /"source"\s*:\s*"(?:agent|user|environment)"/,
  /"(?:action|observation|llm_message|system_prompt)"\s*:/,
];

/** Each model that a conversation uses has a list of its requests' tokens, and one of their costs. */
function requestsOf({ stats }: Fields): Map<unknown, Fields> {
  const requests = objects(Object.values(fields(fields(stats).usage_to_metrics))).flatMap(({ token_usages, costs }) => {
    const [usages, prices] = [objects(token_usages), objects(costs)];
    return usages.map((usage, index) =>
      prices.length === usages.length ? { ...usage, cost: prices[index]?.cost } : usage,
    );
  });
  return new Map(requests.map((request) => [request.response_id, request]));
}

/** A conversation is named by its `base_state.json`, beside which its events and its subagents lie. */
async function readConversation(writer: TurnWriter, { file, report }: DocumentContext): Promise<void> {
  const state = readJsonFile(file);
  const subagents = await subagentsIn(dirname(file), report);
  const requests = requestsOf(state);
  const model = string(fields(fields(state.agent).llm).model);
  const details = { sessionId: string(state.id), cwd: folderOf(state), model };
  writeEvents(
    await eventsIn(dirname(file), report),
    { details, requests, takeSubagent: byTask(subagents, openingOf) },
    writer,
  );
  // What is left, such as the tokens of a summary, belongs to no event.
  for (const request of requests.values()) writer.usage(tokensOf(request));
}

async function readList(writer: TurnWriter, { file, report }: DocumentContext, key: string): Promise<void> {
  const { messages } = await readMessageDocument(file, report, key);
  const events = messages.map(({ offset, record }) => ({ offset, record: inLaterForm(record) }));
  writeEvents(events, { details: {}, requests: new Map(), takeSubagent: () => undefined }, writer);
}

export const openHands: DocumentFormat = {
  name: "openhands",
  kind: "document",
  readOnlyTools: [
    ...["think", "task_tracker", "invoke_skill", "glob", "grep", "read_file", "list_directory"],
    ...["browser_navigate", "browser_get_state", "browser_get_content", "browser_list_tabs", "web_read"],
  ],
  detect: (head) =>
    STATE_OPENING.test(head) || (LIST_OPENING.test(head) && EVENT_MARKS.every((mark) => mark.test(head))),
  async read(writer, context) {
    const list = LIST_OPENING.exec((await readHead(context.file)) ?? "");
    await (list ? readList(writer, context, list[1] ? "items" : "") : readConversation(writer, context));
  },
  summarise,
  discover,
};
