export const copilot = {
  name: "copilot",
  ledgerName: "copilot-cli",
  package: "@github/copilot",
  files: ({ project }) => ({ ".copilot/config.json": { trustedFolders: [project] } }),
  env: ({ url }) => ({
    COPILOT_OFFLINE: "true",
    COPILOT_AUTO_UPDATE: "false",
    COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
    COPILOT_PROVIDER_API_KEY: "dummy-key",
    COPILOT_MODEL: "scripted",
  }),
  command: ({ resume }) => ["copilot", "--allow-all-tools", "-s", ...(resume ? ["--continue"] : [])],
  shell: (command) => ({ name: "bash", args: { command, description: "Run a command", initial_wait: 120 } }),
  edit: (path, old_str, new_str) => ({ name: "edit", args: { path, old_str, new_str } }),
};
