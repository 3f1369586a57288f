import { onNewerNode } from "./programs.ts";

const provider = (url) => ({
  baseUrl: `${url}/v1`,
  api: "openai-completions",
  apiKey: "dummy-key",
  models: [{ id: "scripted" }],
});

export const pi = {
  name: "pi",
  ledgerName: "pi",
  package: "@earendil-works/pi-coding-agent",
  printsNotices: true,
  needsNewerNode: true,
  files: ({ url, project }) => ({
    ".pi/agent/models.json": { providers: { scripted: provider(url) } },
    ".pi/agent/trust.json": { [project]: true },
  }),
  env: () => ({ PI_OFFLINE: "1" }),
  command: ({ resume }) => [...onNewerNode("pi"), "--model", "scripted/scripted", "-p", ...(resume ? ["-c"] : [])],
  shell: (command) => ({ name: "bash", args: { command } }),
  edit: (path, oldText, newText) => ({ name: "edit", args: { path, edits: [{ oldText, newText }] } }),
};
