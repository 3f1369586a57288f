export const claude = {
  name: "claude",
  ledgerName: "claude-code",
  package: "@anthropic-ai/claude-code",
  files: ({ project }) => ({
    ".claude.json": { hasCompletedOnboarding: true, projects: { [project]: { hasTrustDialogAccepted: true } } },
  }),
  env: ({ url }) => ({
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: "dummy-key",
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  }),
  command: ({ resume }) => [
    ...["claude", "-p", "--permission-mode", "acceptEdits", "--allowedTools", "Bash,Read,Edit"],
    ...(resume ? ["--continue"] : []),
  ],
  shell: (command) => ({ name: "Bash", args: { command } }),
  read: (file_path) => ({ name: "Read", args: { file_path } }),
  edit: (file_path, old_string, new_string) => ({ name: "Edit", args: { file_path, old_string, new_string } }),
};
