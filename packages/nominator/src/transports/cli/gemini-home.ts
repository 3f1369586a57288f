import { existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Environment } from "@crossexamine/seats";
import { homeIn, pickSettings } from "./user-settings.ts";

const loginFiles = [
  ".env",
  ...[".env", "oauth_creds.json", "google_accounts.json", "gemini-credentials.json"].map((name) => `.gemini/${name}`),
];
const keptSettings = ["security", "privacy", "billing", "model", "modelConfigs"];

/**
 * Makes a home for Gemini CLI that holds the user's login and model, and nothing else. In the user's own home it would
 * send their memories, read the folders that their settings include, and leave a transcript of every call.
 */
export function makeGeminiHome(home: string, env: Environment): void {
  const usersHome = env.GEMINI_CLI_HOME || homeIn(env);
  mkdirSync(join(home, ".gemini"), { recursive: true });
  for (const file of loginFiles) {
    if (existsSync(join(usersHome, file))) symlinkSync(resolve(usersHome, file), join(home, file));
  }
  const settings = ".gemini/settings.json";
  writeFileSync(join(home, settings), JSON.stringify(pickSettings(join(usersHome, settings), keptSettings)));
}
