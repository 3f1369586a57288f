import { createNominator } from "@crossexamine/nominator";
import { findSeats } from "@crossexamine/seats";
import { modelServer } from "@crossexamine/testkit";
import { convene } from "../src/index.ts";

export const decision = {
  verdict: "Use Postgres.",
  agreed: "The data is relational.",
  clashed: "Whether one writer is enough.",
  caught: "Backups.",
  doFirst: "Measure the writes.",
  fullAgreement: false,
};

const openings = {
  probe: "This is a test",
  frame: "Restate",
  answer: "Answer the",
  review: "Review another",
  decision: "You chair",
};

export const stageOf = ({ text }) => Object.keys(openings).find((stage) => text.includes(`\n${openings[stage]}`));

/** A model that plays its part in every stage, signing with `mark`. `replies` holds a reply or a function by stage. */
export function adviser(mark, replies = {}) {
  return modelServer((request) => {
    const stage = stageOf(request);
    const review = `${mark}-review`;
    const usual = {
      probe: { text: "ready" },
      frame: { text: "Which database fits?" },
      answer: { text: `${mark}-answer` },
      review: request.text.includes('"checks"') ? { data: { review, checks: [] } } : { text: review },
      decision: { data: decision },
    };
    const reply = replies[stage] ?? usual[stage];
    return typeof reply === "function" ? reply(request) : reply;
  });
}

/** Two seats of two families, on two transports. The one named `strong` is listed last. */
export async function court({ small = {}, strong = {} } = {}) {
  const servers = { small: await adviser("first", small), strong: await adviser("second", strong) };
  const configs = {
    small: { transport: "openai", model: "qwen3:8b", baseUrl: `${servers.small.url}/v1` },
    strong: { transport: "anthropic", model: "claude-opus-5-6", baseUrl: servers.strong.url },
  };
  const seats = findSeats(configs, {});
  const call = (request = {}) =>
    convene({
      question: "Surely SQLite is best?",
      seats,
      random: () => 0,
      nominator: createNominator({ env: {} }),
      ...request,
    });
  const hear = async (request, workspace) => {
    const council = await call(request);
    await council.hear(await council.frame(), workspace);
    return council.hearing();
  };
  const sent = (name, stage) => servers[name].requests.find((request) => stageOf(request) === stage);
  return { servers, configs, seats, call, hear, sent };
}
