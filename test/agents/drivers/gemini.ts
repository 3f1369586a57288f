const settings = {
  security: { auth: { selectedType: "gemini-api-key" } },
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
  privacy: { usageStatisticsEnabled: false },
};

export const gemini = {
  name: "gemini",
  ledgerName: "gemini-cli",
  package: "@google/gemini-cli",
  printsNotices: true,
  files: ({ project }) => ({
    ".gemini/settings.json": settings,
    ".gemini/trustedFolders.json": { [project]: "TRUST_FOLDER" },
  }),
  env: ({ url }) => ({ GEMINI_API_KEY: "dummy-key", GOOGLE_GEMINI_BASE_URL: url, GEMINI_CLI_NO_RELAUNCH: "true" }),
  command: ({ resume }) => [
    ...["gemini", "-m", "gemini-2.5-pro", "--approval-mode", "yolo"],
    ...(resume ? ["--resume", "latest"] : []),
  ],
  shell: (command) => ({ name: "run_shell_command", args: { command } }),
  edit: (file_path, old_string, new_string) => ({
    name: "replace",
    args: { file_path, instruction: "Change the expression", old_string, new_string },
  }),
};
