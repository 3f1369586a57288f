import { existsSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { newUser } from "./run-cx.ts";

const tools = ["sh", "cat", "dirname", "git", "script"];

/** A user on whose PATH there is no agent and no sandbox, whatever this machine has installed. */
export function bareUser(files = {}) {
  const bin = tempDir();
  for (const tool of tools) {
    const path = process.env.PATH.split(delimiter)
      .map((folder) => join(folder, tool))
      .find(existsSync);
    if (path) symlinkSync(path, join(bin, tool));
  }
  const user = newUser(files);
  user.env.PATH = bin;
  return user;
}
