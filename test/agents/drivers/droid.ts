const model = (url) => ({
  model: "scripted",
  displayName: "scripted",
  baseUrl: `${url}/v1`,
  apiKey: "dummy-key",
  provider: "generic-chat-completion-api",
});

export const droid = {
  name: "droid",
  ledgerName: "droid",
  package: "droid",
  files: ({ url }) => ({ ".factory/settings.json": { customModels: [model(url)], cloudSessionSync: false } }),
  env: () => ({ FACTORY_API_KEY: "dummy-key", FACTORY_DROID_AUTO_UPDATE_ENABLED: "false" }),
  // Droid resumes a session only with its makers' service.
  cannotResume: true,
  command: () => ["droid", "exec", "--skip-permissions-unsafe", "-m", "custom:scripted-0"],
  shell: (command) => ({ name: "Execute", args: { command, summary: "Run a command" } }),
  read: (file_path) => ({ name: "Read", args: { file_path } }),
  edit: (file_path, old_str, new_str) => ({ name: "Edit", args: { file_path, old_str, new_str } }),
};
