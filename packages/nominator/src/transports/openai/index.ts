import { parseJson } from "../../reply/read-answer.ts";
import type { Call, Reply, Transport } from "../../transport.ts";
import {
  errorMessageIn,
  type HttpResponse,
  httpFailure,
  notAReply,
  post,
  refusedParameter,
  unreachable,
} from "../http.ts";
import { chat } from "./chat.ts";
import { type Dialect, type OptionalParameter, optionalParameters } from "./dialect.ts";
import { responses } from "./responses.ts";

interface Conversation {
  dialect: Dialect;
  items: object[];
  mayCallTools: boolean;
  dropped: OptionalParameter[];
}

/** Responses for OpenAI's own servers and for an address that names it, and otherwise Chat Completions. */
export function dialectAt({ hostname, pathname }: URL): Dialect {
  return `.${hostname}`.endsWith(".api.openai.com") || /\/responses\/?$/.test(pathname) ? responses : chat;
}

/** The optional parameters that the next request has. */
function parametersOf(call: Call, { dialect, mayCallTools, dropped }: Conversation) {
  const fields = dialect.optional(call, mayCallTools);
  const sent = optionalParameters.filter(([name]) => fields[name] && !dropped.includes(name));
  return { sent, fields: sent.map(([name]) => fields[name]) };
}

async function afterRefusal(
  response: HttpResponse,
  call: Call,
  conversation: Conversation,
): Promise<Reply | undefined> {
  const { dialect, items, dropped } = conversation;
  const { sent } = parametersOf(call, conversation);
  const refused = refusedParameter(response, sent);
  const areToolsAtFault = refusedParameter(
    response,
    sent.filter(([name]) => name === "tools"),
  );
  // A gateway in front of OpenAI's models refuses tools here, as OpenAI does, and takes them in the other API.
  if (areToolsAtFault && dialect === chat && items.length === 1) {
    const reply = await send(call, { ...conversation, dialect: responses, dropped: [] });
    if (reply.type !== "failure" || reply.failure.kind !== "rejected") return reply;
  }
  if (!refused) return undefined;
  const reply = await send(call, { ...conversation, dropped: [...dropped, refused] });
  return refused === "tools" ? { ...reply, withoutTools: errorMessageIn(response.text) ?? response.text } : reply;
}

async function send(call: Call, conversation: Conversation): Promise<Reply> {
  const { dialect, items } = conversation;
  const url = new URL(call.seat.baseUrl ?? "");
  url.pathname = url.pathname.replace(/(?:\/chat\/completions|\/responses)?\/{0,9}$/, dialect.route);
  const headers = { "content-type": "application/json", ...(call.key && { authorization: `Bearer ${call.key}` }) };
  const body = Object.assign(
    { model: call.seat.model },
    dialect.required(items),
    ...parametersOf(call, conversation).fields,
  );
  const response = await post(url, headers, JSON.stringify(body), call).catch((error) => unreachable(url, error));
  if ("type" in response) return response;
  if (response.status !== 200) return (await afterRefusal(response, call, conversation)) ?? httpFailure(response);

  const reply = dialect.read(parseJson(response.text), (added, mayCallTools) =>
    send(call, { ...conversation, items: [...items, ...added], mayCallTools }),
  );
  // Some gateways report their upstream's error under status 200.
  return reply ?? (errorMessageIn(response.text) ? httpFailure(response) : notAReply(url, response.text));
}

/** Any server that speaks one of OpenAI's APIs. */
export const openai: Transport = (call) =>
  send(call, {
    dialect: dialectAt(new URL(call.seat.baseUrl ?? "")),
    items: [{ role: "user", content: call.prompt }],
    mayCallTools: true,
    dropped: [],
  });
