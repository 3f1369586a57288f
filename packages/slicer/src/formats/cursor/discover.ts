import { basename, join } from "node:path";
import type { FoundSession, Search } from "../../format.ts";
import { entriesOf, pathsIn, readHead } from "../../io/files.ts";
import { fields, parseJson, string } from "../../json.ts";

const slugOf = (path: string) => path.replace(/[^a-zA-Z0-9]+/g, "-").replace(/^-|-$/g, "");

/** `app-docs` may stand for `app/docs` or for the neighbour `app-docs`. Only the disk can tell. */
async function namesFolderWithin(folder: string, slug: string): Promise<boolean> {
  const own = slugOf(folder);
  if (slug === own) return true;
  if (!slug.startsWith(`${own}-`)) return false;
  for (const entry of await entriesOf(folder)) {
    if (entry.isDirectory() && (await namesFolderWithin(join(folder, entry.name), slug))) return true;
  }
  return false;
}

async function workspaceOf(project: string): Promise<string | undefined> {
  const marker = await readHead(join(project, ".workspace-trusted"));
  return string(fields(parseJson(marker ?? "")).workspacePath);
}

async function belongs(project: string, workspace: string | undefined, search: Search): Promise<boolean> {
  const { spellings, everywhere, contains } = search;
  if (workspace || everywhere) return contains(workspace);
  const matches = await Promise.all(spellings.map((folder) => namesFolderWithin(folder, slugOf(basename(project)))));
  return matches.includes(true);
}

export async function discover(search: Search): Promise<FoundSession[]> {
  const found: FoundSession[] = [];
  for (const project of await pathsIn(join(search.env.CURSOR_DATA_DIR || join(search.home, ".cursor"), "projects"))) {
    const cwd = await workspaceOf(project);
    if (!(await belongs(project, cwd, search))) continue;
    for (const entry of await pathsIn(join(project, "agent-transcripts"))) {
      found.push({ path: entry.endsWith(".jsonl") ? entry : join(entry, `${basename(entry)}.jsonl`), cwd });
    }
  }
  return found;
}
