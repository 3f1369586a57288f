import { randomUUID } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const turnsEach = 10;

const testOutput = () =>
  `# run ${randomUUID()}\n${"ok 1 - adds two numbers\n".repeat(40)}# tests 40\n# pass 40\n# fail 0\n`;

function session(sessionId, cwd, start) {
  const lines = [];
  function record(role, content) {
    const timestamp = new Date(start + lines.length * 1000).toISOString();
    lines.push(
      JSON.stringify({ type: role, uuid: randomUUID(), sessionId, cwd, timestamp, message: { role, content } }),
    );
  }
  function useTool(name, input, content) {
    const id = randomUUID();
    record("assistant", [{ type: "tool_use", id, name, input }]);
    record("user", [{ type: "tool_result", tool_use_id: id, content }]);
  }
  for (let turn = 0; turn < turnsEach; turn++) {
    const file_path = join(cwd, `src/part${turn}.js`);
    record("user", `Tidy part ${turn}.`);
    useTool("Read", { file_path }, "export const sum = (a, b) => a + b;\n".repeat(100));
    useTool("Bash", { command: `grep -rn part${turn} src | head` }, "src/index.js:1");
    useTool("Edit", { file_path, old_string: "a + b", new_string: "b + a" }, "Edited.");
    useTool("Bash", { command: "npm test" }, testOutput());
    record("assistant", [
      { type: "text", text: `I updated \`src/part${turn}.js\` to read better. All 40 tests pass.` },
    ]);
  }
  return `${lines.join("\n")}\n`;
}

/** Writes Claude Code sessions in `cwd` to the user's home. Each turn ends in two claims. */
export function writeTranscripts(home, cwd, count) {
  const folder = join(home, ".claude/projects", cwd.replace(/[^a-zA-Z0-9]/g, "-"));
  mkdirSync(folder, { recursive: true });
  for (let number = 0; number < count; number++) {
    const id = randomUUID();
    writeFileSync(join(folder, `${id}.jsonl`), session(id, cwd, Date.UTC(2026, 0, 1) + number * 3_600_000));
  }
  return folder;
}
