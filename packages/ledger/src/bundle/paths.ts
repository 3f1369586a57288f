import { isOddName } from "@crossexamine/core/internal";
import { textOf } from "./bytes.ts";
import { foldersAbove, type TreeFile } from "./tree.ts";

/** The name as a file system sees it that ignores letter case, Unicode form and invisible characters. */
const folded = (path: string) =>
  path
    .replace(/\p{Cf}/gu, "")
    .normalize()
    .toUpperCase()
    .toLowerCase();

const mostPathBytes = 1024;
const gitFolder = /^(?:\.git|git~1)[. ]*$/;

function problemOf(path: string): string | undefined {
  const names = folded(path).split("/");
  if (/^(?:\/|[a-z]:)/i.test(path) || names.includes("..")) return "escapes the bundle";
  if (/[\\\p{Cc}]/u.test(path)) return "holds a backslash or a control character";
  if (isOddName(path)) return "is not UTF-8";
  if (names.some((name) => name === "" || name === ".")) return "is not the plain path of a file";
  if (names.some((name) => gitFolder.test(name))) return "lies in a git folder";
  return Buffer.byteLength(path) > mostPathBytes ? "has too long a name" : undefined;
}

/** The paths that could not be unpacked safely on every system. Of two that clash, the later one is at fault. */
export function pathFaults(paths: readonly string[]): { path: string; problem: string }[] {
  const files = new Map<string, string>();
  const folders = new Map<string, string>();

  function admit(path: string): string | undefined {
    const name = folded(path);
    const above = foldersAbove(name);
    const rival = files.get(name) ?? folders.get(name) ?? above.map((folder) => files.get(folder)).find(Boolean);
    if (rival !== undefined) return rival === path ? "is there twice" : `shares its place with ${rival}`;
    files.set(name, path);
    for (const folder of above) folders.set(folder, path);
    return undefined;
  }

  return paths.flatMap((path) => {
    const problem = problemOf(path) ?? admit(path);
    return problem ? { path, problem } : [];
  });
}

const mostHops = 40;

/** Follows the path name by name, since `..` after a link does not lead back to where the link stands. */
function staysInside(path: string, targets: ReadonlyMap<string, string>): boolean {
  const reached: string[] = [];
  const ahead = path.split("/");
  let hops = 0;
  for (let name = ahead.shift(); name !== undefined; name = ahead.shift()) {
    if (name === "" || name === ".") continue;
    if (name === "..") {
      if (reached.pop() === undefined) return false;
      continue;
    }
    const target = targets.get([...reached, name].join("/"));
    if (target === undefined) reached.push(name);
    else if (++hops > mostHops || target.length > mostPathBytes || /^\/|^$|[\\\p{Cc}]/u.test(target)) return false;
    else ahead.unshift(...target.split("/"));
  }
  return true;
}

/** The links of one state that lead out of it, or round in a circle, on any kind of file system. */
export function escapingLinks(files: readonly TreeFile[]): string[] {
  const links = files.filter(({ mode }) => mode === "120000");
  const escaping = [folded, (path: string) => path].flatMap((asSeen) => {
    const targets = new Map(links.map(({ path, content }) => [asSeen(path), asSeen(textOf(content))]));
    return links.filter(({ path }) => !staysInside(asSeen(path), targets));
  });
  return [...new Set(escaping.map(({ path }) => path))];
}
