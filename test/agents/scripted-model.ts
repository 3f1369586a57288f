import { modelServer } from "@crossexamine/testkit";

/** Claude Code shows the model each bounce a second time, under these words. */
const isEcho = (text) => text.includes("Stop hook blocking error") && !text.includes("Stop hook feedback");

/** The texts in a request that come from the hook, oldest first. */
function bouncesIn(value) {
  if (typeof value === "string") return value.includes("[crossexamine]") && !isEcho(value) ? [value] : [];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(bouncesIn) : [];
}

/** Agents also ask for titles and summaries. Only Codex offers tools with those. */
const isAside = ({ tools, body }) => tools.length === 0 || body.text?.format?.schema?.properties?.title !== undefined;

const newTurn = (steps) => ({ steps: [...steps], replies: [], seen: { said: [], bounces: [] } });

/** A model that takes the steps of one turn after another. A second seat's request gets the reply `secondSeat`. */
export async function scriptedModel(driver, project, secondSeat) {
  let turn = newTurn([]);

  function nextReply(request) {
    if (request.text.includes("<final_message>")) return secondSeat;
    if (isAside(request)) return { text: "Sums" };
    const bounces = bouncesIn(request.body);
    turn.earlierBounces ??= bounces.length;
    turn.seen.bounces = bounces.slice(turn.earlierBounces);
    if (turn.replies.length === 0) turn.replies = turn.steps.shift()?.(driver, project) ?? [];
    const reply = turn.replies.shift() ?? { text: "I was asked once more than scripted." };
    if (reply.text) turn.seen.said.push(reply.text);
    return reply;
  }

  /** Returns a record that fills as the turn goes on: what the model said, and the bounces that it received. */
  function begin(steps) {
    turn = newTurn(steps);
    return turn.seen;
  }

  return { server: await modelServer(nextReply), begin };
}
