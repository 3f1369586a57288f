// A hook that sends a coding agent back to work when its last message makes a false claim.
// Call it at the start and at the end of each turn, with the agent's payload on stdin.
import { json } from "node:stream/consumers";
import { keepFault, superviseStart, superviseStop } from "@crossexamine/supervisor";
import { answerTo, markDelivered, readEvent, screenEvent } from "@crossexamine/supervisor/events";

const startedAt = Date.now();
let timer;

/** Lets the agent go when the budget in the settings is used up, whatever still hangs. */
function onBudget(budgetMs) {
  clearTimeout(timer);
  timer = setTimeout(() => process.exit(0), startedAt + budgetMs - Date.now()).unref();
}

async function answer(payload) {
  // Other events and subagents' stops give no event, and most turns without a claim are screened out.
  const read = readEvent(payload);
  const event = read && (await screenEvent(read));
  if (!event || event.kind === "edit") return;

  // The start of a turn takes the snapshot that later shows which failures are the agent's doing.
  const supervise = event.kind === "start" ? superviseStart : superviseStop;
  const decision = await supervise(event, { startedAt, onBudget });

  // A hook of your own can do more with `decision.bounce` and `decision.notice` here, such as log them.
  process.stdout.write(answerTo(event, decision));
  markDelivered(decision);
}

try {
  // Crossexamine sets this variable for the agents that it starts itself.
  if (!process.env.CROSSEXAMINE_ACTIVE) await answer(await json(process.stdin));
} catch (error) {
  // A fault must never hold the agent up. `cx doctor` shows the faults that were kept.
  keepFault(error, { kind: "stop-hook", cwd: process.cwd() });
}
