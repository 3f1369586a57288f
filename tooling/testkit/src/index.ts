export { type Files, tempDir, writeFiles } from "./folders.ts";
export { isolatedAgentEnv } from "./model-server/agent-cli.ts";
export { inNamespace } from "./model-server/namespace.ts";
export type { ModelRequest, Script, ScriptedCall, ScriptedReply } from "./model-server/script.ts";
export { type ModelServer, modelServer } from "./model-server/server.ts";
export { isRunning } from "./processes.ts";
export { gitEnv, gitRepo, type TestRepository } from "./repository.ts";
export { agentShell, isThorough, nativeSandbox, requireTools, skipWithout } from "./tools.ts";
