import { basename, dirname, join, parse } from "node:path";
import { fileURLToPath } from "node:url";
import type { FoundSession, Search } from "../../format.ts";
import { pathsIn } from "../../io/files.ts";
import { readJsonFile } from "../../io/json-file.ts";
import { string } from "../../json.ts";

const CHATS = "chatSessions";
const TRANSCRIPTS = join("GitHub.copilot-chat", "transcripts");
const PRODUCTS = ["Code", "Code - Insiders", "VSCodium"];

/** The folder that a window had open. Of a workspace with several, it is the one that holds the workspace's file. */
function folderOf(storage: string): string | undefined {
  const { folder, workspace } = readJsonFile(join(storage, "workspace.json"));
  try {
    return typeof folder === "string" ? fileURLToPath(folder) : dirname(fileURLToPath(string(workspace) ?? ""));
  } catch {
    // The session was copied elsewhere, or its folder is on another machine.
    return undefined;
  }
}

/** The folder of the session whose chat or transcript this is. */
export function folderOfSession(path: string): string | undefined {
  const folder = dirname(path);
  const own = [CHATS, TRANSCRIPTS].find((name) => folder.endsWith(name));
  return own && folderOf(folder.slice(0, -own.length));
}

/** The storage of each window that had the folder open, or one beneath it. */
async function storagesOf({ env, home, contains }: Search): Promise<string[]> {
  const settings = [
    env.XDG_CONFIG_HOME || join(home, ".config"),
    join(home, "Library", "Application Support"),
    env.APPDATA || join(home, "AppData", "Roaming"),
  ];
  const roots = settings.flatMap((folder) => PRODUCTS.map((name) => join(folder, name, "User", "workspaceStorage")));
  const storages = await Promise.all(roots.map((root) => pathsIn(root)));
  return storages.flat().filter((storage) => contains(folderOf(storage)));
}

/** A session may be kept in several forms. This gives the fullest of each. */
async function sessionsIn(storage: string): Promise<string[]> {
  const forms = await Promise.all([
    pathsIn(join(storage, TRANSCRIPTS), /\.jsonl$/),
    pathsIn(join(storage, CHATS), /\.json$/),
    pathsIn(join(storage, CHATS), /\.jsonl$/),
  ]);
  return [...new Map(forms.flat().map((path) => [parse(path).name, path])).values()];
}

export async function discover(search: Search, form: "chat" | "transcript"): Promise<FoundSession[]> {
  const paths = await Promise.all((await storagesOf(search)).map(sessionsIn));
  const isChat = (path: string) => basename(dirname(path)) === CHATS;
  return paths
    .flat()
    .flatMap((path) => (isChat(path) === (form === "chat") ? { path, cwd: folderOfSession(path) } : []));
}
