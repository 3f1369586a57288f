import type { TransportName } from "@crossexamine/seats";
import type { Transport } from "../transport.ts";
import { claudeCli } from "./cli/claude.ts";
import { codexCli } from "./cli/codex.ts";
import { geminiCli } from "./cli/gemini.ts";

/** The SDK and undici take long to load, so they are loaded by the first call that needs them. */
export const builtInTransports: Record<TransportName, Transport> = {
  anthropic: async (call) => (await import("./anthropic.ts")).anthropic(call),
  openai: async (call) => (await import("./openai/index.ts")).openai(call),
  "claude-cli": claudeCli,
  "codex-cli": codexCli,
  "gemini-cli": geminiCli,
};
