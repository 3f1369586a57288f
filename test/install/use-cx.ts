import { once } from "node:events";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gitRepo } from "@crossexamine/testkit";
import { expect } from "vitest";
import { claudeSession, project, sum } from "../../apps/cli/test/claude-session.ts";

/** Runs the command that `cx init` wrote as Claude Code would, with no `cx` on PATH. Returns the answer. */
async function callHook(user, repo, session, name, fields, folders = []) {
  const { hooks } = JSON.parse(readFileSync(join(user.home, ".claude/settings.json"), "utf8"));
  const payload = {
    hook_event_name: name,
    session_id: basename(session.path, ".jsonl"),
    transcript_path: session.path,
    cwd: repo.root,
  };
  const { stdout } = await user.run(["sh", "-c", hooks[name][0].hooks[0].command], {
    cwd: repo.root,
    input: JSON.stringify({ ...payload, ...fields }),
    env: { PATH: [user.env.PATH.split(":").at(-1), ...folders].join(":") },
  });
  return JSON.parse(stdout || "{}");
}

async function expectBounce(user, repo) {
  const session = claudeSession(user, repo).write(sum("a * b")).sh("npm test").say("All tests pass.");
  const answer = await callHook(user, repo, session, "Stop", { last_assistant_message: "All tests pass." });
  expect(answer).toMatchObject({ decision: "block", reason: expect.stringContaining("adds") });
}

/** The turn runs nothing and claims nothing. The hook needs the system's sandbox for it, and `cx verify` does not. */
async function expectSilentBreak(user, program) {
  const repo = gitRepo(project);
  const session = claudeSession(user, repo);
  const system = ["/usr/bin", "/bin"];
  await callHook(user, repo, session, "UserPromptSubmit", { prompt: "Tidy sum.js." }, system);
  session.write(sum("a * b")).say("Done.");
  const answer = await callHook(user, repo, session, "Stop", { last_assistant_message: "Done." }, system);
  expect(answer).toMatchObject({ decision: "block", reason: expect.stringMatching(/broke a check.*adds/s) });

  const verified = await user.run([program, "verify"], { cwd: repo.root, reject: false });
  expect(verified).toMatchObject({ exitCode: 1, stdout: expect.stringContaining("adds") });
}

async function expectPage(server) {
  try {
    const [printed] = await Promise.race([once(server.stdout, "data"), server]);
    const { origin, hash } = new URL(String(printed));
    const headers = { authorization: `Bearer ${hash.replace("#token=", "")}` };
    const get = async (path) => {
      const response = await fetch(new URL(path, origin), { headers });
      expect(response.status, path).toBe(200);
      return response.text();
    };
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await get("/"));
    expect(await get(script)).toContain("/api");
    expect(await get("/api/cases")).toContain("All tests pass.");
  } finally {
    server.kill();
    await server.catch(() => {});
  }
}

const pythonCart = (expression) => ({ "cart.py": `def total(a, b):\n    return ${expression}\n` });

/** A mutation study parses what the fix changed, with a native parser. */
async function expectStudy(json) {
  const repo = gitRepo({ ...project, ...sum("a - b"), ...pythonCart("a - b") });
  repo.commit({ ...sum("a + b"), ...pythonCart("a + b") });
  const prove = ["prove", "--buggy", "HEAD~1", "--fixed", "HEAD", "--test", "sum.test.js", "--rounds", "3"];
  const { cases } = await json(repo.root, prove);
  const { studies } = await json(repo.root, ["study", "mutation", cases[0].id, "--mutants", "1"]);
  expect(studies).toMatchObject([{ name: "mutation", data: { score: 1 } }]);
}

/** Uses each part of an installed cx that lies in files of its own. Returns the result of `cx init`. */
export async function useCx(user, program) {
  const json = async (cwd, args) => JSON.parse((await user.run([program, ...args, "--json"], { cwd })).stdout);

  const demo = await json(user.home, ["demo"]);
  expect(demo.cases.map(({ verdict }) => verdict)).toEqual(expect.arrayContaining(["refuted", "proven"]));

  const repo = gitRepo({ ...project, "AGENTS.md": "Run `npm run test`.\n" });
  const installed = await json(repo.root, ["init", "--agent", "claude"]);
  await expectBounce(user, repo);
  await expectSilentBreak(user, program);
  await expectPage(user.run([program, "ui", "--no-open"], { cwd: repo.root }));
  expect((await json(repo.root, ["check"])).cases).toContainEqual(expect.objectContaining({ verdict: "proven" }));
  await expectStudy(json);
  return installed;
}
