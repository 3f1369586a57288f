import { join } from "node:path";
import { gitRepo, tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { checkInstructions, globalInstructionFiles } from "../src/index.ts";
import { check, checkIn, link, messagesOf, placesOf, pnpmProject, projectIn } from "./support.ts";

const stale = "See `src/gone.ts`.\n";
const filesIn = async (root, options) => (await checkInstructions(await projectIn(root), options)).files;
const each = (paths, text) => Object.fromEntries(paths.map((path) => [path, text]));

test("finds each agent's files, and none in dependencies or fixtures", async () => {
  const read = [
    ...["AGENTS.md", "CLAUDE.md", "CLAUDE.local.md", "GEMINI.md", ".cursorrules", "web/AGENTS.md", ".claude/CLAUDE.md"],
    ...[".claude/rules/a/style.md", ".cursor/rules/style.mdc", ".github/copilot-instructions.md"],
    ".github/instructions/web.instructions.md",
  ];
  const unread = ["README.md", "vendor/lib/AGENTS.md", "test/fixtures/AGENTS.md", "node_modules/lib/CLAUDE.md"];
  const { root } = gitRepo({ ...each([...read, ...unread], stale), ".gitignore": "CLAUDE.local.md\n" });
  expect((await filesIn(root)).sort()).toEqual(read.sort());
});

test("a target takes the chain down to its folder", async () => {
  const root = tempDir(each(["AGENTS.md", "a/AGENTS.md", "a/b/CLAUDE.md", "a/b/c/AGENTS.md", "z/AGENTS.md"], stale));
  expect(await filesIn(root, { target: "a/b" })).toEqual(["AGENTS.md", "a/AGENTS.md", "a/b/CLAUDE.md"]);
});

test("an override replaces AGENTS.md in its own folder only, and only if it has text", async () => {
  const files = each(["AGENTS.md", "a/AGENTS.md", "a/b/AGENTS.md"], stale);
  const cases = await check({ ...files, "a/AGENTS.override.md": "Be brief.", "AGENTS.override.md": " \n" });
  expect(placesOf(cases)).toEqual(["AGENTS.md:1", "a/b/AGENTS.md:1"]);
  expect(placesOf(cases, "overridden")).toEqual(["a/AGENTS.md:1"]);
});

test("a replaced AGENTS.md stays in effect where CLAUDE.md imports it", async () => {
  const cases = await check({ "AGENTS.md": stale, "AGENTS.override.md": "Be brief.", "CLAUDE.md": "@AGENTS.md" });
  expect(placesOf(cases)).toEqual(["AGENTS.md:1"]);
});

test("imports are followed for four hops, and cycles and link loops end", async () => {
  const chain = Object.fromEntries([1, 2, 3, 4, 5].map((hop) => [`docs/${hop}.md`, `@${hop + 1}.md @../CLAUDE.md`]));
  const root = tempDir({ "CLAUDE.md": "@docs/1.md", ...chain });
  link(root, { "AGENTS.md": "GEMINI.md", "GEMINI.md": "AGENTS.md" });
  expect(await filesIn(root)).toEqual(["CLAUDE.md", "docs/1.md", "docs/2.md", "docs/3.md", "docs/4.md"]);
});

test("neither a link nor an import leads out of the repository", async () => {
  const { root } = gitRepo({ "CLAUDE.md": "@../private.md", "../private.md": stale });
  link(root, { "AGENTS.md": "../private.md" });
  expect(await filesIn(root)).toEqual(["CLAUDE.md"]);
});

test("the user's own files can warn but not refute", async () => {
  const home = tempDir({ ".claude/CLAUDE.md": `Always use yarn.\n\n${stale}`, ".codex/AGENTS.md": "" });
  const cases = await check(pnpmProject(), { globalFiles: globalInstructionFiles({ HOME: home }) });
  expect(cases.map(({ verdict }) => verdict)).toEqual(["warning", "insufficient_evidence"]);
  expect(cases[0].claim.source.file).toBe(join(home, ".claude/CLAUDE.md"));
});

test("what the user's own file imports is not looked for in the repository", async () => {
  const home = tempDir({ ".claude/CLAUDE.md": "@notes.md", ".claude/notes.md": "" });
  const cases = await check(pnpmProject(), { globalFiles: globalInstructionFiles({ HOME: home }) });
  expect(cases.map(({ reason }) => reason.code)).toEqual(["outside_repository"]);
});

test("links among the user's own rules are followed, and loops end", () => {
  const home = tempDir({ "shared/style.md": "Be brief." });
  link(home, { ".claude/rules/loop.md": "loop.md", ".claude/rules/up": ".", ".claude/rules/team": "../../shared" });
  expect(globalInstructionFiles({ HOME: home })).toEqual([join(home, ".claude/rules/team/style.md")]);
});

test("a valid nested rule is fine, and overrides the root's for its own folder", async () => {
  const files = { ...pnpmProject(), "AGENTS.md": "Use pnpm.", "app/AGENTS.md": "Use yarn.", "app/yarn.lock": "" };
  expect((await check(files)).map(({ verdict }) => verdict)).toEqual(["proven", "proven"]);
  expect((await check(files, { target: "app" })).map(({ verdict }) => verdict)).toEqual(["overridden", "proven"]);
});

test("a contradiction in one scope names both places", async () => {
  const files = { "AGENTS.md": "Use pnpm.", "CLAUDE.md": "\nUse yarn." };
  expect(messagesOf(await check(files), "warning")[0]).toContain("AGENTS.md:1 and CLAUDE.md:2 contradict");
  expect(messagesOf(await check({ ...files, ...pnpmProject() }))).toEqual([
    expect.stringContaining("contradicts AGENTS.md:1"),
  ]);
  const orders = await check({ "AGENTS.md": "Always run `cargo fmt`.\n\nNever run `cargo fmt`." });
  expect(placesOf(orders, "warning")).toEqual(["AGENTS.md:1", "AGENTS.md:3"]);
});

const text = `---\nglobs: src/old/a.ts\n---\n# Größe\n\n${stale}\n\`\`\`\nsrc/\n├── a.ts\n└── b.ts\n\`\`\`\n`;

test.for([
  ["CRLF", text.replaceAll("\n", "\r\n")],
  ["a byte order mark", `\uFEFF${text}`],
  ["UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
])("%s gives the same result", async ([, content]) => {
  expect(placesOf(await check({ "AGENTS.md": content, "src/a.ts": "" }))).toEqual(["AGENTS.md:6", "AGENTS.md:11"]);
});

test("a file that is too large or is not text is named once, and the others are still checked", async () => {
  const root = tempDir({
    "AGENTS.md": stale,
    "CLAUDE.md": Buffer.from([137, 80, 0, 0, 1]),
    "GEMINI.md": Buffer.from(`Größe. ${stale}`, "latin1"),
    "src/a.ts": "",
    "web/AGENTS.md": "word ".repeat(120_000),
  });
  link(root, { ".cursorrules": "GEMINI.md" });
  const { files, cases, unreadable } = await checkInstructions(await projectIn(root));
  expect([files, placesOf(cases)]).toEqual([["AGENTS.md"], ["AGENTS.md:1"]]);
  expect(unreadable.map(({ message }) => message).sort()).toEqual([
    expect.stringMatching(/^CLAUDE.md is not text/),
    expect.stringMatching(/^GEMINI.md is not text/),
    expect.stringMatching(/^web.AGENTS.md is 586 KiB.*512 KiB/),
  ]);
});

test("a stray byte in a Makefile or a .gitignore does not hide the rest of it", async () => {
  const cases = await check({
    "AGENTS.md": "Run `make docs`.\n\nRun `make absent`.\n\nSee `src/local.ts`.\n",
    Makefile: Buffer.from("# Größe\ndocs:\n\ttrue\n", "latin1"),
    ".gitignore": Buffer.from("# Größe\nsrc/local.ts\n", "latin1"),
    "src/a.ts": "",
  });
  expect(placesOf(cases)).toEqual(["AGENTS.md:3"]);
});

test("an override that cannot be read still overrides", async () => {
  const cases = await check({
    "AGENTS.md": stale,
    "AGENTS.override.md": Buffer.from("Größe", "latin1"),
    "src/a.ts": "",
  });
  expect(cases.map(({ verdict }) => verdict)).toEqual(["overridden"]);
});

test("a comment silences its line, the next line or the next code block", async () => {
  const lines = [
    "See `src/a.ts`. <!-- cx-ignore -->",
    "\n<!-- cx-ignore: made by the build -->\nSee `src/b.ts`.\n",
    "<!-- cx-ignore -->\n```sh\nnode src/c.js\n```",
    "```sh\nnode src/d.js # cx-ignore\nnode src/e.js\n```",
  ];
  const { root } = gitRepo({
    "AGENTS.md": lines.join("\n"),
    "src/main.js": "",
    "CLAUDE.md": `<!-- cx-ignore-file -->\n${stale}`,
  });
  expect(messagesOf(await checkIn(root))).toEqual(["src/e.js does not exist."]);
});
