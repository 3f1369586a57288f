/** Its makers publish the program under one name for each platform. */
const program = "goose-binary-linux-x64";

export const goose = {
  name: "goose",
  ledgerName: "goose",
  package: "@aaif/goose-binary-linux-x64",
  program,
  files: () => ({}),
  env: ({ url }) => ({
    GOOSE_PROVIDER: "openai",
    GOOSE_MODEL: "scripted",
    GOOSE_MODE: "auto",
    GOOSE_DISABLE_KEYRING: "1",
    GOOSE_TELEMETRY_ENABLED: "false",
    OPENAI_HOST: url,
    OPENAI_API_KEY: "dummy-key",
  }),
  command: ({ resume }) => [program, "run", "-i", "-", ...(resume ? ["--resume"] : [])],
  shell: (command) => ({ name: "shell", args: { command } }),
  edit: (path, before, after) => ({ name: "edit", args: { path, before, after } }),
};
