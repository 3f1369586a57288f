import { appendFileSync } from "node:fs";
import { join } from "node:path";

const config = (project, url) => `model_provider = "scripted"
check_for_update_on_startup = false

[analytics]
enabled = false

[features]
plugins = false
apps = false

[model_providers.scripted]
name = "scripted"
base_url = "${url}/v1"
wire_api = "responses"
env_key = "SCRIPTED_API_KEY"

[projects."${project}"]
trust_level = "trusted"
`;

/** Codex's models reach their tools through JavaScript. */
const callTool = (tool, input) => ({ name: "exec", input: `text(await tools.${tool}(${JSON.stringify(input)}));` });

/** Asks Codex for its own key and hash of each hook, and records them as its interface does when a user approves. */
async function approveHooks({ start, home, project }) {
  const server = start(["codex", "app-server"]);
  const send = (message) => server.stdin.write(`${JSON.stringify(message)}\n`);
  send({ id: "hello", method: "initialize", params: { clientInfo: { name: "test", version: "0" } } });
  for await (const line of server) {
    const { id, result } = JSON.parse(line);
    if (id === "hello") {
      send({ method: "initialized" });
      send({ id: "hooks", method: "hooks/list", params: { cwds: [project] } });
    } else if (id === "hooks") {
      for (const { key, currentHash } of result.data[0].hooks) {
        appendFileSync(join(home, ".codex/config.toml"), `[hooks.state."${key}"]\ntrusted_hash = "${currentHash}"\n`);
      }
      server.stdin.end();
    }
  }
}

export const codex = {
  name: "codex",
  ledgerName: "codex",
  package: "@openai/codex",
  files: ({ project, url }) => ({ ".codex/config.toml": config(project, url) }),
  env: () => ({ SCRIPTED_API_KEY: "dummy-key" }),
  command: ({ resume }) => ["codex", "exec", "-s", "workspace-write", ...(resume ? ["resume", "--last"] : []), "-"],
  approveHooks,
  // The longest wait that Codex allows, so that a busy machine does not turn the command into a background job.
  shell: (cmd) => callTool("exec_command", { cmd, yield_time_ms: 30_000 }),
  edit: (path, from, to) =>
    callTool("apply_patch", `*** Begin Patch\n*** Update File: ${path}\n@@\n-${from}\n+${to}\n*** End Patch\n`),
};
