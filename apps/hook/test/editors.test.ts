import { gitRepo, isThorough } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { cursorChat, install, vscodeChat } from "./editors.ts";
import { claimsOnly, machine, project, sum } from "./machine.ts";

const aboutBreak = expect.stringMatching(/^\[crossexamine\] Your changes broke a check.*adds/s);
const editors = {
  cursor: { open: cursorChat, bounce: (reason) => ({ followup_message: reason }) },
  vscode: {
    open: vscodeChat,
    bounce: (reason) => ({ hookSpecificOutput: { hookEventName: "Stop", decision: "block", reason } }),
  },
};

async function chatWith(editor, agents, ...rest) {
  const user = machine();
  await install(user, ...agents);
  return { user, chat: editors[editor].open(user, ...rest) };
}

const withSeveralHooks = [
  ["cursor", ["claude", "cursor"]],
  ["vscode", ["claude", "copilot", "vscode"]],
];
const withOwnHook = [
  ["cursor", ["cursor"]],
  ["vscode", ["vscode"]],
];

test.for([...withSeveralHooks, ...(isThorough ? withOwnHook : [])])(
  "%s with the hooks of %j: a break is bounced once, and its repair is seen",
  async ([editor, agents]) => {
    const { user, chat } = await chatWith(editor, agents);
    expect(await chat.prompt()).toEqual([]);
    expect(await chat.edit(sum("a * b")).stop("Done.")).toEqual([editors[editor].bounce(aboutBreak)]);
    const notices = editor === "vscode" ? [{ systemMessage: expect.stringContaining("[crossexamine]") }] : [];
    expect(await chat.edit(sum("b + a")).stop("Mended.")).toEqual(notices);
    expect(user.workCases().map(({ verdict, origin }) => [verdict, origin.agent])).toEqual([
      ["refuted", editor],
      ["proven", editor],
    ]);
    expect(user.errors()).toEqual([]);
  },
);

test.for(isThorough ? ["cursor", "vscode"] : ["cursor"])(
  "%s, which sets Claude Code's hooks no limit, is let go after two bounces for each prompt",
  async (editor) => {
    const { chat } = await chatWith(editor, ["claude"]);
    const isBounced = async (expression) =>
      (await chat.edit(sum(expression)).stop("Done.")).some((answer) => !answer.systemMessage);
    await chat.prompt();
    expect([await isBounced("a * b"), await isBounced("a / b"), await isBounced("a - b")]).toEqual([true, true, false]);
    await chat.edit(sum("a + b")).prompt("Try again.");
    expect(await isBounced("a % b")).toBe(true);
  },
);

test.for(["cursor", "vscode"])("%s with only Claude Code's hooks: a false claim is bounced", async (editor) => {
  const user = machine(project, claimsOnly);
  await install(user, "claude");
  const chat = editors[editor].open(user);
  await chat.prompt();
  const answers = await chat.edit(sum("a * b")).stop("All tests pass.");
  expect(answers).toEqual([editors[editor].bounce(expect.stringMatching(/All tests pass.*adds/s))]);
  expect(user.cases()).toMatchObject([{ verdict: "refuted", origin: { agent: editor } }]);
});

test("a turn that the user stopped in Cursor is not examined", async () => {
  const { user, chat } = await chatWith("cursor", ["cursor"]);
  await chat.prompt();
  expect(await chat.edit(sum("a * b")).stop("All tests pass.", "aborted")).toEqual([]);
  expect([user.cases(), user.workCases(), user.errors()]).toEqual([[], [], []]);
});

test("of the folders that Cursor has open, the one that was changed is examined", async () => {
  const user = machine();
  await install(user, "cursor");
  const chat = cursorChat(user, [gitRepo(project).root, user.repo.root]);
  await chat.prompt();
  expect(await chat.edit(sum("a * b")).stop("Done.")).toEqual([editors.cursor.bounce(aboutBreak)]);
});
