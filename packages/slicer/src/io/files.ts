import { constants, type Dirent } from "node:fs";
import { open, readdir, realpath, stat } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { reasonOf, TranscriptError } from "../errors.ts";
import { fields } from "../json.ts";
import { unpack } from "./compressed.ts";
import { type OpenFile, readBytes } from "./lines.ts";

function explain(path: string, cause: unknown): TranscriptError {
  const { code } = fields(cause);
  if (code === "ENOENT" || code === "ENOTDIR") {
    return new TranscriptError("not_found", `There is no transcript at ${path}.`, "Check the path.", { cause });
  }
  const remedy = "Check the path and the file's permissions.";
  return new TranscriptError("unreadable", `Cannot read ${path}: ${reasonOf(cause)}.`, remedy, { cause });
}

export const isPacked = (path: string): boolean => path.endsWith(".zst");

/** The caller closes the handle. Of a compressed file, at least the first `needed` bytes are unpacked. */
export async function openFile(path: string, needed?: number): Promise<OpenFile> {
  const file = await openPlain(path);
  return isPacked(path) ? using(file, (packed) => unpack(path, packed, needed)) : file;
}

async function openPlain(path: string): Promise<OpenFile> {
  // Without O_NONBLOCK, opening a named pipe would wait for a writer.
  const handle = await open(path, constants.O_RDONLY | constants.O_NONBLOCK).catch((cause: unknown) => {
    throw explain(path, cause);
  });
  const stats = await handle.stat();
  const read = async (start: number, end: number, into: Buffer = Buffer.allocUnsafe(end - start)) =>
    into.subarray(0, (await handle.read(into, 0, end - start, start)).bytesRead);
  if (stats.isFile()) return { handle: { read, close: () => handle.close() }, size: stats.size };
  await handle.close();
  throw stats.isDirectory()
    ? new TranscriptError("not_a_file", `${path} is a folder, not a transcript.`, "Name one session's file.")
    : new TranscriptError("not_a_file", `${path} is not a regular file.`, "Save the transcript to a file first.");
}

export const withFile = async <Result>(
  path: string,
  use: (file: OpenFile) => Promise<Result>,
  needed?: number,
): Promise<Result> => using(await openFile(path, needed), use);

/** Closes the file afterwards. */
export async function using<Result>(file: OpenFile, use: (file: OpenFile) => Promise<Result>): Promise<Result> {
  try {
    return await use(file);
  } finally {
    await file.handle.close();
  }
}

/** Splits `FILE#SESSION`, unless a file has that very name. */
export async function splitFragment(path: string): Promise<{ file: string; fragment: string | undefined }> {
  const [, file, fragment] = /^(.+)#([\w-]+)$/s.exec(path) ?? [];
  const split = file !== undefined && !(await isFile(path)) && (await isFile(file));
  return split ? { file, fragment } : { file: path, fragment: undefined };
}

export const isFile = (path: string): Promise<boolean> =>
  stat(path).then(
    (stats) => stats.isFile(),
    () => false,
  );

/** Empty when the folder is missing or unreadable. */
export const entriesOf = (folder: string): Promise<Dirent[]> =>
  readdir(folder, { withFileTypes: true }).catch(() => []);

/** The paths of a folder's entries whose names match. */
export async function pathsIn(folder: string, pattern = /./): Promise<string[]> {
  const entries = await entriesOf(folder);
  return entries.filter(({ name }) => pattern.test(name)).map(({ name }) => join(folder, name));
}

/** A transcript's folder. Those filed as `YYYY/MM/DD` share one tree, since a subagent may start after midnight. */
export const treeOf = (file: string): string => dirname(file).replace(/[\\/]\d{4}[\\/]\d\d[\\/]\d\d$/, "");

/** For absolute paths. It mirrors core's `isWithin`, because the slicer depends on no other package. */
export function isWithin(path: string, folder: string): boolean {
  const route = relative(folder, path);
  return route !== ".." && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

/** Where a folder is, if it is no link itself. A link in its place then holds nothing. */
export const ownPathOf = async (folder: string): Promise<string> =>
  join(await realpath(dirname(folder)), basename(folder));

/** A file's first 4 kB as text, or nothing if it cannot be read. */
export const readHead = (path: string): Promise<string | undefined> =>
  withFile(path, (file) => readBytes(file, 0, Math.min(file.size, 4096))).then(
    (bytes) => new TextDecoder().decode(bytes),
    () => undefined,
  );
