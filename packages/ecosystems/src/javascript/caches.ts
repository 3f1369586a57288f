import { posix } from "node:path";
import type { CacheContext, ToolCache, ToolCall } from "../contract/caches.ts";
import { statOf } from "../host/disk.ts";
import { typeCheckOf } from "./tsconfig.ts";

/** Only for a check that emits nothing: with its record and without its output, a build would write no files. */
async function buildInfoOf(call: ToolCall, { project, root }: CacheContext): Promise<ToolCache[]> {
  const { words, cwd } = call;
  const record = words[0] === "tsc" && (await typeCheckOf(words, cwd, project))?.record;
  return record ? [{ place: posix.join(root, record), form: "file", fills: [{ call }] }] : [];
}

export const jestCache = (): string => `/tmp/jest_${process.getuid?.().toString(36)}`;

/** Jest transforms files in the process that runs the tests, so only what the user has can be trusted. */
function transforms({ calls, layout }: CacheContext): ToolCache[] {
  const isUsed = layout === "overlay" && calls.some(({ words }) => words[0] === "jest");
  return isUsed && statOf(jestCache())?.uid === process.getuid?.()
    ? [{ place: jestCache(), form: "entries", fills: [] }]
    : [];
}

export async function caches(context: CacheContext): Promise<ToolCache[]> {
  const compiling = context.calls.filter(({ words, script }) => words[0] === "tsc" || /\btsc\b/.test(script));
  const records = await Promise.all(compiling.map((call) => buildInfoOf(call, context)));
  // A call that emits may share its record with one that does not.
  return [...(records.every(({ length }) => length > 0) ? records.flat() : []), ...transforms(context)];
}
