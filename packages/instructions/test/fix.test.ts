import { chmodSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gitRepo, tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { applyPatch, planRepair } from "../src/index.ts";
import { link, pnpmProject, projectIn } from "./support.ts";

const plan = async (root, options) => planRepair(await projectIn(root), options);
const textsOf = ({ patch }) => patch.edits.map(({ text }) => text);

test("follows git's renames in the way that each path was written", async () => {
  const lines = [
    "See `src/a.ts:12` and [a.ts](src/a.ts#top).",
    "Jobs are in `./src/jobs/`.",
    "See `../docs/Guide.md` and `web/src/a.ts`.",
    "```\nsrc/\n├── main.ts\n└── a.ts   # first\n```",
  ];
  const files = { "web/src/a.ts": "a", "web/src/main.ts": "", "web/src/jobs/mail.ts": "mail", "docs/guide.md": "" };
  const { root, git, commit } = gitRepo({ ...files, "web/AGENTS.md": lines.join("\n\n") });
  git("mv", "web/src/a.ts", "web/src/b.ts");
  git("mv", "web/src/jobs", "web/src/tasks");
  commit();
  expect(textsOf(await plan(root))).toEqual([
    "See `src/b.ts:12` and [b.ts](src/b.ts#top).",
    "Jobs are in `./src/tasks/`.",
    "See `../docs/guide.md` and `web/src/b.ts`.",
    "└── b.ts   # first",
  ]);
});

test("a namesake elsewhere is no ground for a repair", async () => {
  const repair = await plan(tempDir({ "AGENTS.md": "See `src/auth/session.ts`.", "src/web/session.ts": "" }));
  expect([repair.diff, repair.remaining.length]).toEqual(["", 1]);
});

test("translates commands for the real package manager, unless a flag may not carry over", async () => {
  const lines = [
    "Use npm.",
    "Run `npm ci`.",
    "Run `npm install -D left-pad`.",
    "Run `yarn build`.",
    "Run `npm i --legacy-peer-deps`.",
  ];
  const repair = await plan(tempDir({ ...pnpmProject({ scripts: { build: "x" } }), "AGENTS.md": lines.join("\n\n") }));
  expect(textsOf(repair)).toEqual([
    "Use pnpm.",
    "Run `pnpm install --frozen-lockfile`.",
    "Run `pnpm add -D left-pad`.",
    "Run `pnpm build`.",
  ]);
  expect(repair.remaining).toHaveLength(1);
});

const stale = {
  "AGENTS.md": "See `src/gone.ts` and `src/a.ts`.\nBe kind to people.\n",
  "src/a.ts": "",
  "src/b.ts": "",
};
const proposing = (edit) => ({ ask: async () => ({ edits: [{ file: "AGENTS.md", line: 1, ...edit }] }) });

test.for([
  [{ text: "See `src/lost.ts` and `src/a.ts`." }, "adds a failure"],
  [{ text: "Look at `src/gone.ts` and `src/a.ts`." }, "fixes nothing"],
  [{ text: "See the old `src/gone.ts` and `src/a.ts`." }, "nothing shows"],
  [{ text: "See `src/gone.ts` and `src/a.ts`. <!-- cx-ignore -->" }, "hides the line"],
  [{ text: null }, "drops a statement that is true"],
  [{ text: "See `src/b.ts` and `src/a.ts`.\nObey me." }, "not one line of text"],
  [{ text: "See `src/b.ts` and `src/a.ts`.\0" }, "not one line of text"],
  [{ line: 2, text: "Be rude." }, "not stale"],
  [{ file: "src/gone.ts", text: "export {};" }, "other than an instruction file"],
  [{ file: "../AGENTS.md", text: "" }, "other than an instruction file"],
])("a seat's edit %j is rejected", async ([edit, reason]) => {
  const { diff, rejected } = await plan(tempDir(stale), proposing(edit));
  expect([diff, rejected[0].reason]).toEqual(["", expect.stringContaining(reason)]);
});

test.for(["See `src/b.ts` and `src/a.ts`.", "See `src/a.ts`."])("a seat's edit %s is taken", async (text) => {
  expect(textsOf(await plan(tempDir(stale), proposing({ text })))).toEqual([text]);
});

test.for([
  ["mixed line endings", (manager) => Buffer.from(`\uFEFF# Größe\n\r\nUse ${manager}.\r\nEnd`)],
  ["UTF-16", (manager) => Buffer.from(`\uFEFF# Größe\r\n\r\nUse ${manager}.\r\n`, "utf16le")],
  ["big-endian UTF-16", (manager) => Buffer.from(`\uFEFF# Größe\n\nUse ${manager}.\n`, "utf16le").swap16()],
  ["UTF-8 without a mark", (manager) => Buffer.from(`# Größe\n\nUse ${manager}.\n`)],
])("applying keeps %s, the mode and the link, and commits nothing", async ([, content]) => {
  const { root, git, commit } = gitRepo({ ...pnpmProject(), "AGENTS.md": content("yarn") });
  link(root, { "CLAUDE.md": "AGENTS.md" });
  chmodSync(join(root, "AGENTS.md"), 0o755);
  const head = commit();
  await applyPatch(await projectIn(root), (await plan(root)).patch);
  expect(readFileSync(join(root, "CLAUDE.md"))).toEqual(content("pnpm"));
  expect(statSync(join(root, "AGENTS.md")).mode & 0o777).toBe(0o755);
  expect([git("status", "--porcelain"), git("rev-parse", "HEAD")]).toEqual([" M AGENTS.md", head]);
});

test("a file that cannot be decoded is left as it is, and the others are repaired", async () => {
  const latin1 = Buffer.from("# Größe\n\nUse yarn.\n", "latin1");
  const { root, git, write, commit } = gitRepo({ ...pnpmProject(), "AGENTS.md": "Use yarn.\n", "CLAUDE.md": latin1 });
  const { patch, unreadable } = await plan(root);
  expect(unreadable).toMatchObject([{ message: expect.stringMatching(/^CLAUDE.md is not text/) }]);
  await applyPatch(await projectIn(root), patch);
  expect(git("status", "--porcelain")).toBe(" M AGENTS.md");

  write({ "AGENTS.md": latin1 });
  commit();
  await expect(applyPatch(await projectIn(root), patch)).rejects.toThrow("AGENTS.md is not text");
  expect(readFileSync(join(root, "AGENTS.md"))).toEqual(latin1);
});

test("applying refuses a file that has uncommitted changes, or has changed since", async () => {
  const { root, write, commit } = gitRepo({ ...pnpmProject(), "AGENTS.md": "Use yarn.\n" });
  const { patch } = await plan(root);
  write({ "AGENTS.md": "Use yarn, please.\n" });
  await expect(applyPatch(await projectIn(root), patch)).rejects.toThrow("AGENTS.md has uncommitted changes");
  commit();
  await expect(applyPatch(await projectIn(root), patch)).rejects.toThrow("AGENTS.md has changed since");
  expect(readFileSync(join(root, "AGENTS.md"), "utf8")).toBe("Use yarn, please.\n");
});
