import { findSeats } from "@crossexamine/seats";
import { expect, test } from "vitest";
import { blind } from "../src/blind.ts";
import { adviser, court, decision, stageOf } from "./court.ts";

const promptOf = ({ body }) => body.messages[0].content;
const effortOf = ({ body }) => body.reasoning_effort ?? body.output_config.effort;

test("frames, answers, reviews blind and decides, each at its effort", async () => {
  const { hear, servers, sent } = await court({ strong: { answer: { text: "As Claude, I say second-answer" } } });
  const hearing = await hear({ context: [{ name: "load.md", text: "40 writes a second" }] });

  expect(hearing).toMatchObject({
    decision,
    framing: "Which database fits?",
    chairman: { seat: "strong" },
    sameFamily: false,
    failures: [],
  });
  expect(servers.strong.requests.map((request) => `${stageOf(request)} ${effortOf(request)}`)).toEqual([
    ...["probe low", "frame low", "answer medium", "review medium", "decision high"],
  ]);
  expect(hearing.calls).toHaveLength(8);

  const asked = promptOf(sent("small", "answer"));
  expect(asked).toBe(promptOf(sent("strong", "answer")));
  expect(asked).toContain("40 writes a second");
  expect(asked).not.toContain("Surely");
  expect(promptOf(sent("small", "review"))).toContain("second-answer");
  expect(promptOf(sent("small", "review"))).not.toMatch(/first-answer|claude/i);
  const brief = promptOf(sent("strong", "decision"));
  expect(brief).toMatch(/first-answer\n<\/answer_(.)>\s+<review_of_\1>\nsecond-review/);
  expect(brief).toMatch(/second-answer\n<\/answer_(.)>\s+<review_of_\1>\nfirst-review/);
  expect(brief).not.toMatch(/claude|qwen|anthropic|strong|small/i);
});

test.each([
  [0, ["small", "strong"]],
  [0.5, ["strong", "small"]],
])("a draw of %d gives the sides %j", async (draw, order) => {
  const { sides } = await (await court()).hear({ random: () => draw });
  const answers = { small: "first-answer", strong: "second-answer" };
  expect(sides).toMatchObject(order.map((seat, index) => ({ label: "AB"[index], seat, answer: answers[seat] })));
});

test.each(["probe", "answer", "review"])("both seats are at the %s at once", async (stage) => {
  const waiting = [];
  const meet = () =>
    new Promise((resolve) => {
      if (waiting.push(resolve) === 2) for (const each of waiting) each({ text: "Met." });
    });
  const { hear } = await court({ small: { [stage]: meet }, strong: { [stage]: meet } });
  expect((await hear()).decision).toEqual(decision);
});

test("keeps the answer that was paid for when the other seat dies", async () => {
  const { hear, sent } = await court({
    small: { answer: { fail: "quota" } },
    strong: { answer: { text: "Paid for.", delayMs: 100 } },
  });
  const hearing = await hear();
  expect(hearing.sides.find(({ seat }) => seat === "strong").answer).toBe("Paid for.");
  expect(hearing.failures).toMatchObject([{ stage: "answer", seat: "small", kind: "quota" }]);
  expect(sent("strong", "review")).toBeUndefined();
});

test("no other seat stands in for a chairman that fails", async () => {
  const { hear, sent } = await court({ strong: { decision: { text: "Postgres, in prose." } } });
  const hearing = await hear();
  expect(hearing.decision).toBeUndefined();
  expect(hearing.failures).toMatchObject([{ stage: "decision", unusableAnswer: "Postgres, in prose." }]);
  expect(hearing.sides.map(({ review }) => review).sort()).toEqual(["first-review", "second-review"]);
  expect(sent("small", "decision")).toBeUndefined();
});

test("a chairman that is named decides, or else nothing is asked", async () => {
  const { hear, seats, sent } = await court();
  const chairmanAt = ({ url }) => ({ name: "third", transport: "openai", model: "m", baseUrl: url });
  await expect(hear({ chairman: chairmanAt(await adviser("third", { probe: { fail: "auth" } })) })).rejects.toThrow(
    "chairman third failed",
  );
  expect(sent("small", "answer")).toBeUndefined();
  expect((await hear({ chairman: seats[0] })).chairman.seat).toBe("small");
  expect(sent("strong", "decision")).toBeUndefined();
});

test("passes over a seat that fails its probe and says so, unless it was named", async () => {
  const { hear, configs } = await court();
  const broken = {
    transport: "openai",
    model: "gpt-5.5",
    baseUrl: (await adviser("", { probe: { fail: "auth" } })).url,
  };
  const seats = findSeats({ broken, ...configs }, {});
  expect(await hear({ seats })).toMatchObject({ decision, notes: [expect.stringContaining("broken failed, auth")] });
  await expect(hear({ seats, named: [seats[0]] })).rejects.toThrow("The seat broken failed");
});

test("does not turn to a discovered seat when a configured pair fails", async () => {
  const { hear, configs } = await court({ small: { probe: { fail: "auth" } } });
  const vendor = await adviser("");
  const seats = findSeats(configs, { OPENAI_API_KEY: "dummy", OPENAI_BASE_URL: vendor.url });
  await expect(hear({ seats })).rejects.toThrow("no working second model family (small failed, auth");
  expect(vendor.requests).toEqual([]);
});

test("one family sits twice only on request, and then with two lenses", async () => {
  const { hear, seats, servers } = await court();
  const alike = [seats[1], { ...seats[0], family: undefined }];
  await expect(hear({ seats: alike })).rejects.toMatchObject({
    name: "SeatError",
    remedy: expect.stringMatching(/set "family" for small.*--same-family/),
  });
  expect(servers.strong.requests).toEqual([]);

  expect(await hear({ seats: alike, sameFamily: true })).toMatchObject({ sameFamily: true, decision });
  const prompts = servers.strong.requests.filter((request) => stageOf(request) === "answer").map(promptOf);
  expect(new Set(prompts).size).toBe(2);
});

test("masks secrets in what it returns", async () => {
  const { hear } = await court({ small: { answer: { text: "Use known-value" } } });
  const hearing = await hear({ question: "Is known-value safe?", secrets: ["known-value"] });
  expect(JSON.stringify(hearing)).not.toContain("known-value");
});

test.each([
  ["As Claude, I would wait.", "As [name removed], I would wait."],
  ["I'm Claude Opus 5.6, made by Anthropic.", "I'm [name removed], made by [name removed]."],
  ["As an AI trained by OpenAI, no.", "As an AI trained by [name removed], no."],
  ["Wait.\n— ChatGPT", "Wait.\n— [name removed]"],
  ["אני Claude ואני ממליץ", "אני [name removed] ואני ממליץ"],
  ["claude-opus-5-6 here.", "[name removed] here."],
])("blinds %j", (text, expected) => {
  expect(blind(text, { family: "anthropic", model: "claude-opus-5-6" }, "Which database?")).toBe(expected);
});

test.each([
  ["See CLAUDE.md, .claude/ and @anthropic-ai/sdk.", "Which database?"],
  ["Use Spanner, which is sold by Google, or a tool such as Gemini.", "Which database?"],
  ["Claude is the better fit.", "Should we use claude or Gemini?"],
])("leaves the substance of %j", (text, question) => {
  expect(blind(text, { family: "anthropic" }, question)).toBe(text);
});
