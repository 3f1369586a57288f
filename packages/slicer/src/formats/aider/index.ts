import { basename, dirname, resolve } from "node:path";
import type { TextLinesFormat } from "../../format.ts";
import { AiderSession, isSessionStart } from "./reader.ts";

const HISTORY_FILE = ".aider.chat.history.md";

export const aider: TextLinesFormat = {
  name: "aider",
  kind: "text-lines",
  detect: isSessionStart,
  isBoundary: isSessionStart,
  reader(writer, { path }) {
    const cwd = basename(path) === HISTORY_FILE ? dirname(path) : undefined;
    let session = new AiderSession(writer, cwd);
    return (line) => {
      if (isSessionStart(line)) session = new AiderSession(writer, cwd);
      else session.read(line);
    };
  },
  /** A history does not name its folder, so one that is kept elsewhere could be any project's. */
  async discover({ folder, env, contains }) {
    const paths = new Set(
      [HISTORY_FILE, env.AIDER_CHAT_HISTORY_FILE || HISTORY_FILE].map((name) => resolve(folder, name)),
    );
    return [...paths].filter((path) => contains(dirname(path))).map((path) => ({ path }));
  },
};
