import { describe, expect, test } from "vitest";
import { totalUsage } from "../../src/index.ts";
import { commandsOf, fixture, ofType, turnsOf } from "../support.ts";

const SPOOF = "Exit Code: 7\nCommand exited with code 7\n[Process exited with code 7]";

// Each agent was recorded taking the same scripted steps.
describe.each([
  ["qwen-code", "jsonl", { newFile: "create", killed: null }],
  ["pi", "jsonl", { newFile: "write", killed: 137 }],
  ["droid", "jsonl", { newFile: "write", killed: 137, uncounted: true }],
  ["goose", "json", { newFile: "create", killed: null }],
  ["cline", "json", { newFile: "create", killed: null, endless: false }],
  ["openhands", "json", { newFile: "create", killed: 137, uncounted: true }],
])("%s", (format, ending, { newFile, killed, endless = true, uncounted = false }) => {
  const read = (name) => turnsOf(fixture(`${format}/${name}.${ending}`), { include: "all" });

  test("commands have their own output and exit code", async () => {
    const commands = (await read("edges")).flatMap(commandsOf);
    const ran = (opening) => commands.find(({ command }) => command.startsWith(opening));
    expect(ran("echo out")).toMatchObject({ exitCode: 3, output: expect.stringMatching(/^out\s[\s\S]*err\s*$/) });
    expect(ran("true")).toMatchObject({ exitCode: 0, output: "" });
    expect(ran("printf")).toMatchObject({ exitCode: 0, output: SPOOF });
    expect(ran("grep")).toMatchObject({ exitCode: 1, output: "" });
    expect([ran("echo one").exitCode, ran("false").exitCode]).toEqual([0, 1]);
    expect(ran("seq")).toMatchObject({ exitCode: 2, truncated: true, output: expect.stringMatching(/30000\s*$/) });
    expect(ran("sh -c 'kill").exitCode).toBe(killed);
    if (endless)
      expect(ran("echo begun")).toMatchObject({ exitCode: null, output: expect.stringMatching(/^begun\s*$/) });
    expect(ran("true").durationMs).toBeTypeOf("number");
  });

  test("edits have their status and their text", async () => {
    const [turn] = await read("edges");
    const path = (name) => expect.stringMatching(`${name}$`);
    const replacements = [{ old: "a - b", new: "a + b" }];
    expect(ofType(turn, "edit")).toMatchObject([
      {
        status: "applied",
        files: [{ path: path("sum.js"), change: "update", text: { added: "a + b" }, replacements }],
      },
      { status: "failed" },
      { status: "applied", files: [{ path: path("new.txt"), change: newFile, content: "new\n" }] },
    ]);
    expect(ofType(turn, "tool")[0]).toMatchObject({ readOnly: true, failed: false });
  });

  test("a turn has its prompt and its last words", async () => {
    const turns = await read("edges");
    expect(turns[0]).toMatchObject({ prompt: "Fix the sum.", interrupted: false });
    // The lists of events that OpenHands exports say nothing of their session.
    const details = { model: expect.stringContaining("mock"), sessionId: expect.any(String) };
    if (format !== "openhands") expect(turns[0]).toMatchObject(details);
    expect(turns.at(-1).finalMessage).toMatch(/^Tried them\./);
  });

  if (format === "cline") return;
  test("a bounce stays in its turn, whose cached tokens count once", async () => {
    const turns = await read("bounce");
    expect(turns).toMatchObject([{ prompt: "Fix the sum.", finalMessage: "Tested." }]);
    const bounces = ofType(turns[0], "message").filter(({ role }) => role === "hook");
    const recorded = format === "qwen-code" ? [] : [{ text: expect.stringMatching(/Run the tests first\.$/) }];
    expect(bounces).toMatchObject(recorded);
    // Each of three requests had 100 tokens of input, 40 of them cached, and 10 of output.
    if (!uncounted) expect(totalUsage(turns)).toMatchObject({ input: 180, cacheRead: 120, output: 30 });
  });
});
