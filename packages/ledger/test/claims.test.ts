import { copyFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { describe, expect, test } from "vitest";
import { appendToLedger } from "../src/index.ts";
import { caseNumber, idOf } from "./cases.ts";
import { behindTheBack, numbersOf, open } from "./setup.ts";

const second = (number) => new Date(Date.UTC(2026, 0, 1, 0, 0, number)).toISOString();

const run = (tree, ending = "exited") => ({
  type: "run",
  check: { type: "command", kind: "test", argv: ["npm", "test"], cwd: ".", foundIn: "manifest" },
  role: "subject",
  tree,
  isolation: "bwrap",
  ending,
  exitCode: ending === "exited" ? 1 : null,
  reading: { summaries: [], failures: [], obstacles: [] },
  output: "",
  durationMs: 1,
});

const ruled = (verdict, code, ...evidence) => ({ verdict, reason: { code, message: code }, evidence });
const refuted = (tree = "a") => ruled("refuted", "new_failure", run(tree));
const proven = (tree = "a") => ruled("proven", "rerun_passed", run(tree));
const cancelled = (tree = "a") => ruled("insufficient_evidence", "cancelled", run(tree, "cancelled"));
const stale = ruled("insufficient_evidence", "stale_run");

const old = { agent: "codex", session: "s", transcript: "s.jsonl", claimedAt: second(10) };
const hook = (more) => ({ origin: { via: "hook", ...old, turnKey: "t", stop: 0, ...more } });
const examined = (more) => hook({ via: "examine", ...more });
const history = (more) => examined({ turn: 1, ...more });
const noKey = { turnKey: undefined, stop: undefined };
const forked = { session: "f", transcript: "f.jsonl", claimedAt: second(900) };
const next = { turnKey: "u", claimedAt: second(14) };
const typed = (via = "examine") => ({ origin: { via } });
const work = (tree, follows) => ({
  claim: { kind: "work_done", text: "The changes do not break npm test." },
  work: { name: "npm test", tree, follows: follows && idOf(follows) },
});
const line = (kind, more) => ({
  claim: { kind, text: "Run `npm run a` and `npm run b`.", source: { file: "AGENTS.md", line: 1 }, ...more },
  origin: { via: "check" },
});
const script = (subject) => ({ type: "lookup", check: { type: "lookup", subject, scope: "" }, files: [] });

/** Each Case is made of its parts, and is stored by itself. */
function ledgerWith(cases) {
  const ledger = open();
  for (const [index, parts] of cases.entries()) {
    ledger.append([caseNumber(index + 1, Object.assign({ createdAt: second(11 + index) }, ...parts))]);
  }
  return ledger;
}

const counted = (ledger, filter) => numbersOf(ledger.list(filter)).sort();

describe("the Cases that count", () => {
  // biome-ignore format: one row for each sequence of Cases
  const sequences = {
    "a later reading of the record": [[1], [hook(), refuted()], [history({ claimedAt: second(12) }), stale]],
    "a run after a reading of the record": [[2], [history(), stale], [examined(), refuted()]],
    "a record that looks green to one who lacks the tree": [[1], [hook(), cancelled()], [history(), ruled("proven", "record_passed")]],
    "newer rules on the same record": [[2], [history(), ruled("refuted", "record_failed")], [history(), stale]],
    "a cancelled second run": [[1], [hook(), refuted()], [examined(), cancelled()]],
    "a finished second run": [[2], [hook(), refuted()], [examined(), proven()]],
    "the same words after a bounce": [[1, 2], [hook(), refuted()], [hook({ stop: 1 }), proven("b")]],
    "the same words in another turn": [[1, 2], [hook(), refuted()], [hook({ turnKey: "u" }), refuted()]],
    "two paths in one sentence": [[1, 2], ...["a", "b"].map((path) => [hook(), { claim: { kind: "file_created", text: "Made both.", path } }])],
    "a fork with new times": [[1], [hook(), refuted()], [history({ session: "f", claimedAt: second(900) }), stale]],
    "a fork with a new key": [[1], [hook(), refuted()], [history({ session: "f", turnKey: "u" }), stale]],
    "no key, and a fork with new times that is read first": [[1], [hook(noKey), refuted()], [history(forked), stale], [history({ claimedAt: second(12) }), stale]],
    "no key in a session or its fork, and then one in both": [[1], [hook(noKey), refuted()], [history({ ...forked, ...noKey }), stale], [history(), stale], [history(forked), stale]],
    "no key, and the same words in the next turn": [[1, 3], [hook(noKey), refuted()], [history(), stale], [hook(next), proven("b")], [history(next), stale]],
    "a rerun": [[1], [hook(), refuted()], [hook({ via: "replay" }), refuted()]],
    "a rerun that decides": [[2], [hook(), cancelled()], [hook({ via: "replay" }), refuted()]],
    "a stranger's Case": [[1, 2], [typed(), refuted()], [typed("import"), proven()]],
    "a check that is decided later": [[2], [hook(), work("a"), cancelled()], [hook({ stop: 1 }), work("a"), refuted()]],
    "a check on other code": [[1, 2], [hook(), work("a"), refuted()], [hook(), work("b"), refuted("b")]],
    "a check that is mended outside the tree": [[1, 2], [hook(), work("a"), refuted()], [hook({ stop: 1 }), work("a", 1), proven()]],
    "a message on the same code": [[2, 3], [typed(), refuted()], [typed(), refuted("b")], [typed("mcp"), refuted()]],
    "a message that could not be run at first": [[2], [typed(), ruled("blocked", "no_sandbox")], [typed(), proven()]],
    "an override": [[2], [typed("commit"), refuted()], [typed("commit"), refuted(), { override: { reason: "Known." } }], [typed("commit"), refuted()]],
    "stops without a transcript": [[1, 2], ...[1, 2].map(() => [{ origin: { via: "hook", agent: "codex", session: "s" } }])],
    "an instruction that is checked again": [[3, 4], ...["a", "b", "a", "b"].map((name) => [line("package_script"), ruled("proven", "script_defined", script(name))])],
    "an instruction that has gone stale": [[1, 3], ...[ruled("proven", "path_found"), stale, ruled("refuted", "path_removed")].map((each) => [line("path_exists", { path: "a" }), each])],
    "no key, and an end that was noted after the hook": [[1], [hook(noKey), refuted()], [history({ ...noKey, claimedAt: second(12) }), stale]],
    "no key, and then one": [[1], [hook(noKey), refuted()], [history({ claimedAt: second(12) }), stale]],
    "no key, and a turn that the hook missed": [[1, 2], [hook(noKey), refuted()], [history({ ...noKey, claimedAt: second(900) }), stale]],
    "no key, and two stops": [[1, 2], [hook(noKey), refuted()], [hook({ ...noKey, claimedAt: second(12) }), proven("b")], [history({ ...noKey, claimedAt: second(13) }), stale]],
    "no key, and a rerun without an origin": [[1], [hook(noKey), refuted()], [typed("replay"), refuted()]],
    "no key and no times": [[2, 3], ...[1, 2, 1].map((turn) => [history({ ...noKey, claimedAt: undefined, turn }), stale])],
  };

  test.each(Object.entries(sequences))("with %s", (_, [expected, ...cases]) => {
    const ledger = ledgerWith(cases);
    expect(counted(ledger)).toEqual(expected);
    expect(numbersOf(ledger.summaries()).sort()).toEqual(expected);
    expect(ledger.stats().total).toBe(expected.length);
    expect(ledger.timeline().reduce((sum, { count }) => sum + count, 0)).toBe(expected.length);
    expect(ledger.verify()).toMatchObject({ ok: true, checked: cases.length });
  });
});

describe("a superseded Case", () => {
  const twice = () =>
    ledgerWith([
      [hook(), refuted()],
      [history(), stale],
      [history(), stale],
    ]);

  test("is not in Silence, but can still be read", () => {
    const ledger = twice();
    expect(ledger.list({ silent: true })).toEqual([]);
    expect([counted(ledger, { all: true }), numbersOf([...ledger.scan()])]).toEqual(Array(2).fill([1, 2, 3]));
    expect([ledger.get(idOf(2)).verdict, ledger.supersededBy(idOf(2)), ledger.supersededBy(idOf(1))]).toEqual([
      "insufficient_evidence",
      idOf(1),
      undefined,
    ]);
    expect(numbersOf(ledger.best({ ids: [idOf(2), idOf(3)], sessions: ["s"] }))).toEqual([1]);
  });

  test("counts for its own source", () => {
    expect(counted(twice(), { via: "examine" })).toEqual([3]);
    expect(counted(twice(), { session: "s" })).toEqual([1]);
  });

  test("counts once the better one has been pruned", () => {
    const ledger = twice();
    ledger.prune({ keep: 2 });
    expect([counted(ledger), ledger.verify().ok]).toEqual([[3], true]);
  });

  test("cannot be made of one that should count", () => {
    const ledger = twice();
    behindTheBack(ledger).exec("UPDATE cases SET superseded = 1");
    expect(ledger.verify().problems).toMatchObject([{ kind: "index_mismatch", caseId: idOf(1) }]);
  });
});

test("a break and its repair count once each, when both are decided after the stop", () => {
  const ledger = ledgerWith([
    [hook(), work("a"), cancelled()],
    [hook(), work("a"), refuted()],
    [examined(), work("a"), refuted()],
    [hook({ stop: 1 }), work("b", 2), cancelled("b")],
    [hook({ stop: 1 }), work("b"), refuted("b")],
    [hook({ stop: 2 }), work("c", 5), cancelled("c")],
  ]);
  expect(ledger.stats().breaks).toEqual({ caught: 1, repaired: 0 });
  ledger.append([caseNumber(7, { ...hook({ stop: 2 }), ...work("c"), ...proven("c") })]);
  expect(ledger.stats()).toMatchObject({ total: 3, breaks: { caught: 1, repaired: 1 } });
});

test("a mere repeat can be left out, and the stored Case is returned for it", () => {
  const ledger = ledgerWith([[history(), stale]]);
  const again = [history(), history({ turnKey: "u" })].map((origin, index) =>
    caseNumber(index + 2, { ...origin, ...stale }),
  );
  expect(numbersOf(appendToLedger(dirname(ledger.path), again, 1000, { skipRepeats: true }))).toEqual([1, 3]);
  expect(ledger.verify()).toMatchObject({ ok: true, checked: 2 });
});

// Codex was sent back once by the hook. Then came `cx examine`, `--history`, a turn in a fork, and `--history` again.
test("a ledger of format 2 counts each of its claims once, and keeps its chain", () => {
  const folder = tempDir();
  copyFileSync(join(import.meta.dirname, "fixtures/format-2-repeats.sqlite"), join(folder, "ledger.sqlite"));
  const { head_hash: head } = behindTheBack({ path: join(folder, "ledger.sqlite") })
    .prepare("SELECT head_hash FROM chain")
    .get();
  const ledger = open(folder);
  const spoken = ledger.list({ kind: "tests_pass" }).map(({ reason }) => reason.code);
  expect(spoken.reverse()).toEqual(["changed_failure", "rerun_passed", "record_passed"]);
  expect(ledger.stats().total).toBe(7);
  expect(ledger.verify()).toMatchObject({ ok: true, checked: 13, head });
});

test("a fork's double that format 4 left apart is counted once, and the chain stays whole", () => {
  const earlier = ledgerWith([
    [hook(noKey), refuted()],
    [history(forked), stale],
    [history({ claimedAt: second(12) }), stale],
  ]);
  const { head } = earlier.verify();
  behindTheBack(earlier).exec(
    `UPDATE cases SET claim = 2, superseded = (seq = 2) WHERE seq > 1;
     UPDATE chain SET last_old_seq = 1; PRAGMA user_version = 4`,
  );
  const ledger = open(dirname(earlier.path));
  expect([counted(ledger), ledger.stats().total]).toEqual([[1], 1]);
  expect(ledger.verify()).toMatchObject({ ok: true, checked: 3, head });
});
