import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "@crossexamine/core";
import type { Repository } from "@crossexamine/verifier";
import { findPlace, requireRepository } from "../place.ts";
import { runIn } from "./scripted-agent.ts";

export async function gitIn(root: string, ...args: string[]): Promise<void> {
  const identity = ["-c", "user.name=Demo", "-c", "user.email=demo@example.com", "-c", "commit.gpgSign=false"];
  const { exitCode, output } = await runIn(root, ["git", ...identity, ...args]);
  if (exitCode !== 0)
    throw new InputError(`The demo's repository could not be made: ${output}`, "Check that git works.");
}

export async function commitFiles(root: string, files: Record<string, string>, message: string): Promise<void> {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  await gitIn(root, "add", "--all");
  await gitIn(root, "commit", "--message", message);
}

export async function createRepository(root: string, files: Record<string, string>): Promise<Repository> {
  mkdirSync(root, { recursive: true });
  await gitIn(root, "init");
  await commitFiles(root, files, "Start");
  return requireRepository(await findPlace(root));
}
