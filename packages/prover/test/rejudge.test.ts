import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Case, maskCase } from "@crossexamine/core";
import { readPublicKey } from "@crossexamine/ledger/bundle";
import { judgeFlip, judgeRun } from "@crossexamine/verifier";
import { describe, expect, test } from "vitest";
import { rejudge, verifyBundle } from "../src/index.ts";

const fixture = (name) => join(import.meta.dirname, "fixtures", name);
const open = () => verifyBundle(readFileSync(fixture("format-1.zip")), readPublicKey(fixture("format-1.pub.pem")));
const trialsOf = ({ evidence }, side) => evidence.filter((piece) => piece.side === side);

// Never make this fixture again: it stands for every bundle that has been handed out.
test("a bundle of format 1 still verifies", () => {
  const { case: bundled, review, manifest } = open();
  expect([bundled.verdict, review.status]).toEqual(["proven", "supported"]);
  expect(manifest.states.map(({ name }) => name)).toEqual(["buggy", "fixed"]);
});

const released = open().case;

function judged(change = () => {}) {
  const proof = structuredClone(released);
  change(proof);
  const { flipped: _, ...decided } = judgeFlip(proof.evidence);
  return { ...proof, ...decided };
}

describe("an edit of a proof is noticed", () => {
  test.each([
    ["the verdict", (proof) => Object.assign(proof, { verdict: "refuted" }), /says refuted .* gives proven/],
    ["the reason", (proof) => Object.assign(proof.reason, { message: "It is safe." }), /another reason/],
    ["a gate", (proof) => delete proof.gates[4].detail, /other gates/],
    ["a failure", (proof) => Object.assign(proof.failures[0], { message: "Data is lost." }), /other failures/],
    ["a result", (proof) => Object.assign(trialsOf(proof, "fixed")[0].tests[0], { status: "skipped" }), /skipped/],
    ["a run's tree", (proof) => Object.assign(trialsOf(proof, "fixed")[1], { tree: "0" }), /another tree/],
    ["the number of runs", (proof) => proof.evidence.pop(), /trials_missing/],
    ["all the evidence", (proof) => proof.evidence.splice(0), /needs a flip check/],
    ["the kind of claim", (proof) => Object.assign(proof.claim, { kind: "pushed" }), /cannot settle/],
  ])("in %s", (_, edit, difference) => {
    const proof = judged();
    expect(rejudge(proof).status).toBe("supported");
    edit(proof);
    expect(rejudge(proof)).toMatchObject({ status: "differs", differences: [expect.stringMatching(difference)] });
  });
});

describe("masking is never taken for an edit", () => {
  const secret = `ghp_${"a1B2".repeat(9)}`;
  const failingWith = (message, expected) =>
    judged((proof) => {
      proof.evidence[0].check.expected = expected;
      for (const trial of trialsOf(proof, "buggy")) trial.tests[0].error.message = message;
    });

  test("wherever in a message the secret stands", () => {
    for (let before = 0; before < 450; before += 11) {
      for (const expected of [undefined, "KeyError"]) {
        const stored = maskCase(failingWith(`${"x".repeat(before)} ${secret} ${"y".repeat(300)}`, expected));
        expect(rejudge(stored).differences).toEqual([]);
      }
    }
  });

  test("when a known value is a word of the test's name or of the reason", () => {
    expect(rejudge(maskCase(judged(), ["negative", "every time"])).status).toBe("supported");
  });

  test("when it hides what was expected, though the proof is then not confirmed", () => {
    const stored = maskCase(failingWith("password=hunter2", "hunter2"));
    expect([stored.verdict, rejudge(stored).status]).toEqual(["proven", "undecided"]);
  });

  test("and excuses no other verdict", () => {
    const stored = maskCase(failingWith(secret, "KeyError"));
    expect(rejudge({ ...stored, verdict: "proven" }).status).toBe("differs");
  });
});

describe("Cases as the examiner and the instruction checker gave them, one for each reason", () => {
  const genuine = readFileSync(fixture("cases.jsonl"), "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => Case.parse(JSON.parse(line)));
  const thatDiffer = (cases) =>
    cases.filter((each) => rejudge(each).status === "differs").map(({ reason }) => reason.code);
  const refuted = genuine.filter(({ verdict }) => verdict === "refuted");
  const decided = genuine.filter(({ verdict }) => verdict === "refuted" || verdict === "proven");

  test("never count as edited, whatever is masked", () => {
    expect(thatDiffer(genuine)).toEqual([]);
    expect(thatDiffer(genuine.map((each) => maskCase(each, ["strictly", "AssertionError", "sum.js"])))).toEqual([]);
  });

  test("nor when the hook has softened a refutation", () => {
    const reason = { code: "tree_changed", message: "The code changed." };
    expect(thatDiffer(refuted.map((each) => ({ ...each, verdict: "warning", reason })))).toEqual([]);
  });

  test("are left undecided, and not accused, under a reason of a later release", () => {
    const reason = { code: "of_a_later_release", message: "Something new." };
    const reviews = [...genuine, released].map((each) => rejudge(Case.parse({ ...each, reason })));
    expect(new Set(reviews.map(({ status, limits }) => `${status}: ${limits}`))).toEqual(
      new Set(["undecided: This release does not know the reason of_a_later_release."]),
    );
  });

  test("say that they lack the facts, where the judge of a failed check needs them", () => {
    const old = refuted.find(({ reason }) => reason.code === "new_failure");
    expect(rejudge(old)).toMatchObject({
      status: "supported",
      limits: [expect.stringMatching(/does not store the facts/)],
    });
    const failedBefore = genuine.find(({ reason }) => reason.code === "failed_before");
    expect(rejudge({ ...failedBefore, verdict: "refuted", reason: old.reason }).status).toBe("differs");
  });

  test("call a cancelled run so, and still replay where it was stored as timed out", () => {
    const late = genuine.find(({ reason }) => reason.code === "timed_out");
    const evidence = late.evidence.map((run) => ({ ...run, ending: "cancelled" }));
    const { reason } = judgeRun(evidence[0]);
    expect(reason.code).toBe("cancelled");
    expect(rejudge({ ...late, evidence, reason }).status).toBe("supported");
    expect(rejudge({ ...late, evidence, reason: { ...reason, code: "timed_out" } }).status).toBe("supported");
    expect(rejudge({ ...late, reason }).status).toBe("differs");
  });

  test("include a warning about a path that is merely absent", () => {
    const absent = refuted.find(({ reason }) => reason.code === "path_missing");
    expect(rejudge({ ...absent, verdict: "warning", evidence: [] }).status).toBe("undecided");
  });

  test.each([
    ["reversed", (each) => ({ ...each, verdict: each.verdict === "proven" ? "refuted" : "proven" })],
    ["silenced", (each) => ({ ...each, verdict: "insufficient_evidence" })],
    ["without evidence", (each) => ({ ...each, evidence: [] })],
  ])("do when %s", (_, edit) => {
    expect(thatDiffer(decided.map(edit))).toEqual(decided.map(({ reason }) => reason.code));
  });
});
