import { join } from "node:path";

const config = (url) => ({
  autoupdate: false,
  share: "disabled",
  model: "scripted/scripted",
  provider: {
    scripted: {
      npm: "@ai-sdk/openai-compatible",
      options: { baseURL: `${url}/v1`, apiKey: "dummy-key" },
      models: { scripted: { limit: { context: 200_000, output: 8_000 } } },
    },
  },
});

export const opencode = {
  name: "opencode",
  ledgerName: "opencode",
  package: "opencode-ai",
  printsNotices: true,
  files: ({ url }) => ({ ".config/opencode/opencode.json": config(url) }),
  env: () => ({
    OPENCODE_DISABLE_MODELS_FETCH: "1",
    OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
    OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
    npm_config_offline: "true",
  }),
  // `opencode run` leaves before it could answer a bounce.
  command: ({ resume, hooked }) =>
    hooked
      ? [process.execPath, join(import.meta.dirname, "opencode-serve.js")]
      : ["opencode", "run", ...(resume ? ["--continue"] : [])],
  shell: (command) => ({ name: "bash", args: { command, description: "Run a command" } }),
  read: (filePath) => ({ name: "read", args: { filePath } }),
  edit: (filePath, oldString, newString) => ({ name: "edit", args: { filePath, oldString, newString } }),
};
