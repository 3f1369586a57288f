import { onNewerNode } from "./programs.ts";

const settings = {
  security: { auth: { selectedType: "openai" } },
  general: { enableAutoUpdate: false },
  privacy: { usageStatisticsEnabled: false },
  memory: { enableManagedAutoMemory: false },
};

export const qwen = {
  name: "qwen",
  ledgerName: "qwen-code",
  package: "@qwen-code/qwen-code",
  printsNotices: true,
  needsNewerNode: true,
  files: () => ({ ".qwen/settings.json": settings }),
  env: ({ url }) => ({ OPENAI_BASE_URL: `${url}/v1`, OPENAI_API_KEY: "dummy-key", OPENAI_MODEL: "scripted" }),
  command: ({ resume }) => [...onNewerNode("qwen"), "--yolo", ...(resume ? ["--continue"] : [])],
  shell: (command) => ({ name: "run_shell_command", args: { command } }),
  read: (file_path) => ({ name: "read_file", args: { file_path } }),
  edit: (file_path, old_string, new_string) => ({ name: "edit", args: { file_path, old_string, new_string } }),
};
