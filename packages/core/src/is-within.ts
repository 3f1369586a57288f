import { posix } from "node:path";

const withOneSlashAtEnd = (path: string) => posix.normalize(`${path || "."}/`);

/**
 * Whether `path` is `folder` or lies below it. Both are absolute, or both are relative to one root, which is ".".
 * Only the names are compared, so links are not followed.
 */
export function isWithin(path: string, folder: string): boolean {
  const [inner, outer] = [withOneSlashAtEnd(path), withOneSlashAtEnd(folder)];
  const prefix = outer === "./" ? "" : outer;
  return inner.startsWith(prefix) && !inner.startsWith("../", prefix.length) && !inner.startsWith("/", prefix.length);
}
