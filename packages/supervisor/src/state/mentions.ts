import { fileNameFor, openStateFolder } from "@crossexamine/watchdog";

/** Returns true only the first time that a repository's user is to be told this. */
export const isFirstMention = (stateDir: string, notice: string): boolean =>
  openStateFolder(stateDir, "mentioned").createOnce(fileNameFor(notice));
