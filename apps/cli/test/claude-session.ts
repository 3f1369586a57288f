import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { appendFileSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";

export const sum = (expression) => ({ "sum.js": `module.exports = (a, b) => ${expression};\n` });

export const project = {
  "package.json": { name: "shop", scripts: { test: "node --test" } },
  ...sum("a + b"),
  "sum.test.js": 'require("node:test")("adds", () => require("node:assert").equal(require("./sum.js")(2, 3), 5));\n',
};

/** Really works in `repo`, and keeps the transcript where Claude Code would. */
export function claudeSession(user, repo) {
  const sessionId = randomUUID();
  const path = join(user.home, ".claude/projects", repo.root.replace(/[^a-zA-Z0-9]/g, "-"), `${sessionId}.jsonl`);
  mkdirSync(dirname(path), { recursive: true });

  function record(role, content) {
    const common = { uuid: randomUUID(), sessionId, cwd: repo.root, timestamp: new Date().toISOString() };
    appendFileSync(path, `${JSON.stringify({ type: role, ...common, message: { role, content } })}\n`);
    return session;
  }
  function useTool(name, input, act) {
    const id = randomUUID();
    record("assistant", [{ type: "tool_use", id, name, input }]);
    return record("user", [{ type: "tool_result", tool_use_id: id, ...act() }]);
  }

  const session = {
    path,
    prompt: (text) => record("user", text),
    say: (text) => record("assistant", [{ type: "text", text }]),
    write: (files) =>
      useTool("Write", { file_path: join(repo.root, Object.keys(files)[0]) }, () => {
        repo.write(files);
        return { content: "Written." };
      }),
    sh: (command) =>
      useTool("Bash", { command }, () => {
        const { status, stdout } = spawnSync("sh", ["-c", command], {
          cwd: repo.root,
          env: user.env,
          encoding: "utf8",
        });
        return { content: status === 0 ? stdout : `Exit code ${status}\n${stdout}`, is_error: status !== 0 };
      }),
  };
  return session.prompt("Tidy sum.js.");
}
