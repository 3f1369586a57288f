import { createNominator } from "@crossexamine/nominator";
import { modelServer } from "@crossexamine/testkit";
import { askSecondSeat } from "../src/index.ts";
import { session, workspaceOf } from "./session.ts";

export const nominate = (check, quote, subject, more = {}) => ({ check, quote, subject, ...more });

/** A turn whose edits are really made, and a scripted seat behind a real transport that hears it. */
export async function turnWith(files, edits, given = {}) {
  const agent = session(files).edit(edits);
  const workspace = { ...(await workspaceOf(agent.repo)), checks: { test: "node --test" }, ...given };
  let reply = {};
  const server = await modelServer(() => reply);
  const seat = { name: "other", transport: "openai", model: "scripted", baseUrl: `${server.url}/v1` };

  async function askSeat({ request, message = "Done.", earlier = [] }, nominations, extra = {}) {
    reply = { data: { nominations, ...extra } };
    const turn = { ...agent.turn(), prompt: request, finalMessage: message };
    const earlierTurns = async () => earlier.map((prompt) => ({ ...turn, prompt, finalMessage: "Fine.", events: [] }));
    const subject = { message, turn, earlierTurns, origin: { via: "test" } };
    const { cases, failure } = await askSecondSeat(subject, {
      workspace,
      seat,
      nominator: createNominator({ env: {} }),
    });
    if (failure) throw failure;
    return cases;
  }
  return { agent, server, askSeat };
}
