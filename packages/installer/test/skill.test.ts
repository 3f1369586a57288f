import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { gitRepo, isolatedAgentEnv, modelServer, tempDir } from "@crossexamine/testkit";
import { execa } from "execa";
import { expect, test } from "vitest";
import { applyPlan, planSkillInstall, planSkillUninstall } from "../src/index.ts";
import { contentsOf, machine } from "./machine.ts";

const claudeSkill = ".claude/skills/cross-examine/SKILL.md";

test("installs once for Claude Code and Codex, and leaves no trace when removed", () => {
  const { home, request, read } = machine({ ".claude/skills/other/SKILL.md": "Mine" });
  const before = contentsOf(home);
  const plan = planSkillInstall(request);
  expect(plan.changes.map(({ target }) => target)).toEqual(["claude", "codex"]);
  applyPlan(plan);

  for (const words of ["חקירה נגדית", "תחקור את זה", "needs the network", "long timeout", process.execPath]) {
    expect(read(claudeSkill)).toContain(words);
  }
  expect(planSkillInstall(request)).toMatchObject({ changes: [], unchanged: [{}, {}] });
  applyPlan(planSkillUninstall({ env: request.env }));
  expect(contentsOf(home)).toEqual(before);
});

test("neither replaces nor removes a skill of the user's own", () => {
  const { request } = machine({ [claudeSkill]: "Mine" });
  expect(planSkillInstall(request)).toMatchObject({ changes: [{ target: "codex" }], failures: [{ target: "claude" }] });
  expect(planSkillUninstall(request).changes).toEqual([]);
});

test("a project's skill names no path of this machine, and follows no link out of the repository", () => {
  const { root } = gitRepo();
  symlinkSync(tempDir(), join(root, ".agents"));
  const { request } = machine({}, { repositoryRoot: root, level: "project" });
  const { changes, failures } = planSkillInstall(request);
  expect(changes).toMatchObject([{ path: join(root, claudeSkill) }]);
  expect(changes[0].after).not.toContain(process.execPath);
  expect(failures[0].error.message).toContain("leaves the repository");
  expect(() => planSkillInstall({ ...request, repositoryRoot: undefined })).toThrow("needs a git repository");
});

const headless = {
  claude: (url) => ({ args: ["-p"], env: { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: "dummy" } }),
  codex: (url) => ({
    args: [
      ...["exec", "-c", "analytics.enabled=false", "-c", "features.plugins=false", "-c", 'model_provider="mock"'],
      ...["-c", `model_providers.mock={name="mock",base_url="${url}/v1",wire_api="responses"}`, "-"],
    ],
    env: {},
  }),
};

test.for([
  ["claude", "user"],
  ["claude", "project"],
  ["codex", "user"],
  ["codex", "project"],
])("the real %s offers its model the %s's skill", async ([agent, level], context) => {
  const server = await modelServer([{ text: "Hello." }]);
  const env = isolatedAgentEnv(context, server, agent);
  const { root } = gitRepo({ "README.md": "" });
  applyPlan(planSkillInstall({ ...machine().request, agents: [agent], level, env, repositoryRoot: root }));
  const run = headless[agent](server.url);
  await execa(agent, run.args, { cwd: root, env: { ...env, ...run.env }, extendEnv: false, input: "Hello" });
  // With its default model, Codex lists skills without their descriptions.
  const listing = agent === "claude" ? /cross-examine: .*חקירה נגדית/ : /cross-examine: .*SKILL\.md/;
  expect(server.requests.some(({ text }) => listing.test(text))).toBe(true);
});
