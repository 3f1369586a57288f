import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gitRepo, modelServer, requireTools, tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { newUser } from "./run-cx.ts";

const project = { "package.json": { name: "shop" }, "pnpm-lock.yaml": "", "src/a.ts": "" };
const kindsWith = (cases, wanted) => cases.filter(({ verdict }) => verdict === wanted).map(({ claim }) => claim.kind);

async function userWithSeat(script) {
  const server = await modelServer(script);
  const seats = { local: { transport: "openai", model: "scripted", baseUrl: `${server.url}/v1` } };
  return newUser({ ".config/crossexamine/config.json": { seats } });
}

test("the demo's monorepo has four stale instructions, which cx fix repairs", async (context) => {
  requireTools(context, "bwrap");
  const { cx, json } = newUser();
  const kept = join(tempDir(), "shop");
  const demo = await json(tempDir(), ["demo", "--keep", kept]);
  const commands = demo.cases.filter(({ claim }) => claim.kind === "command_runs");
  expect(commands.map(({ verdict }) => verdict)).toEqual(["insufficient_evidence", "proven", "blocked"]);

  const before = await json(tempDir(), ["check", kept]);
  expect(before.exitCode).toBe(1);
  expect(kindsWith(before.cases, "refuted")).toEqual([
    "package_manager",
    "path_exists",
    "dependency_present",
    "package_script",
  ]);
  expect((await json(kept, ["check", "--target", "apps/mobile"])).cases[0].verdict).toBe("overridden");

  const original = readFileSync(join(kept, "AGENTS.md"), "utf8");
  const preview = await json(kept, ["fix"]);
  expect(readFileSync(join(kept, "AGENTS.md"), "utf8")).toBe(original);
  expect(await json(kept, ["fix", "--apply"])).toMatchObject({ exitCode: 0, applied: true, diff: preview.diff });
  expect((await cx(kept, ["check", "--execute"])).exitCode).toBe(0);
  expect((await cx(kept, ["check", "--execute", "--strict"])).exitCode).toBe(1);
  expect((await cx(kept, ["demo", "--keep", kept])).stderr).toContain("is not empty");
});

test("shows objections with their place, counts the rest, and stores every Case", async () => {
  const { cx, json } = newUser();
  const { root } = gitRepo({ ...project, "AGENTS.md": "See `src/a.ts`.\n\nSee `src/b.ts`.\n\nKeep it all simple." });
  const { stdout, exitCode } = await cx(root, ["check"]);
  expect([exitCode, stdout.match(/AGENTS\.md:\d/g)]).toEqual([1, ["AGENTS.md:3"]]);
  expect(stdout).toContain("2 claims: 1 proven, 1 refuted, 0 unchecked.");
  expect((await json(root, ["ledger", "list"])).cases).toHaveLength(3);
  expect((await cx(root, ["check", "--verbose"])).stdout).toContain("Keep it all simple.");
  expect(await cx(root, ["check", "--since", "HEAD"])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("Left out: 1"),
  });
});

test("no instruction file is no fault, and bad input is named", async () => {
  const { cx } = newUser();
  const { root } = gitRepo(project);
  expect(await cx(root, ["check"])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("no instruction file"),
  });
  const mistakes = [
    [["nowhere"], "There is no folder"],
    [["--target", ".."], "lies outside"],
    [["--since", "no-such-revision"], "no-such-revision"],
    [["--allow-network"], "--execute"],
  ];
  for (const [args, cause] of mistakes) {
    expect(await cx(root, ["check", ...args])).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(cause) });
  }
  expect(readdirSync(root).sort()).toEqual([".git", "package.json", "pnpm-lock.yaml", "src"]);
});

test("--apply writes the seat's patch that was shown, unless the file has changed since", async () => {
  const answers = ["See `src/a.ts`.", "See `src/a.ts` now.", "See `src/a.ts` instead."];
  const { cx } = await userWithSeat(() => ({
    text: JSON.stringify({ edits: [{ file: "AGENTS.md", line: 1, text: answers.shift() }] }),
  }));
  const { root, commit } = gitRepo({ ...project, "AGENTS.md": "See `src/b.ts`.\n" });
  expect((await cx(root, ["fix", "--seat", "local"])).stdout).toContain("+See `src/a.ts`.");
  commit({ "AGENTS.md": "See `src/b.ts`.\nMore.\n" });
  expect(await cx(root, ["fix", "--apply"])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("changed since"),
  });

  await cx(root, ["fix", "--seat", "local"]);
  await cx(root, ["fix", "--apply", "--seat", "local"]);
  expect(readFileSync(join(root, "AGENTS.md"), "utf8")).toBe("See `src/a.ts` now.\nMore.\n");
});

test("a seat that fails is exit 3, and what the rules found is still reported", async () => {
  const { json } = await userWithSeat(() => ({ text: "No JSON here." }));
  const { root } = gitRepo({ ...project, "AGENTS.md": "Use yarn." });
  const { exitCode, cases } = await json(root, ["check", "--seat", "local"]);
  expect([exitCode, kindsWith(cases, "refuted")]).toEqual([3, ["package_manager"]]);
});

test("a shallow clone is told once how to fetch its history", async () => {
  const { cx } = newUser();
  const { root, git, commit } = gitRepo({ ...project, "AGENTS.md": "See `src/a.ts`.", "CLAUDE.md": "See `src/a.ts`." });
  commit({ "src/b.ts": "" });
  const clone = join(tempDir(), "clone");
  git("clone", "--depth=1", `file://${root}`, clone);
  expect((await cx(clone, ["check"])).stdout.match(/--unshallow/g)).toHaveLength(1);
  expect((await cx(root, ["check"])).stdout).not.toContain("--unshallow");
});
