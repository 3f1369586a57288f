import { messageOf } from "@crossexamine/core";
import picomatch from "picomatch";
import { parse } from "yaml";
import * as z from "zod/mini";
import type { ProjectFiles } from "../../contract/project.ts";
import { readText } from "../../files/project.ts";
import type { Job } from "../part.ts";

/** A value of the wrong shape reads as absent, so that one odd key does not hide a whole file. */
export const lenient = <T>(shape: z.ZodMiniType<T>) => z.catch(z.optional(shape), undefined);

export const Text = z.pipe(z.union([z.string(), z.number(), z.boolean()]), z.transform(String));
export const Texts = z.pipe(
  z.union([Text, z.array(Text)]),
  z.transform((value) => [value].flat()),
);
export const Table = z.record(z.string(), z.unknown());
export type Table = z.infer<typeof Table>;

/** The entries of a table that are text. */
export const TextTable = z.pipe(
  Table,
  z.transform((table) =>
    Object.fromEntries(
      Object.entries(table).flatMap(
        ([name, value]) =>
          Text.safeParse(value ?? "")
            .data?.split("\0", 1)
            .map((text) => [name, text] as const) ?? [],
      ),
    ),
  ),
);

/** GitLab's `!reference [job, key]` becomes `{ reference: [job, key] }`. */
const reference = {
  tag: "!reference",
  collection: "seq" as const,
  resolve: (path: { toJSON(): unknown }) => ({ reference: path.toJSON() }),
};

/** A YAML or JSON file, or the reason why it cannot be read. */
export async function readYaml(project: ProjectFiles, path: string): Promise<{ data?: unknown; fault?: string }> {
  const text = await readText(project, ".", path);
  if (text === undefined) return { fault: "the project has no such file" };
  try {
    return {
      data: parse(text, {
        merge: true,
        uniqueKeys: false,
        logLevel: "error",
        maxAliasCount: 10_000,
        customTags: [reference],
      }),
    };
  } catch (error) {
    return { fault: `it is not valid YAML: ${messageOf(error).split("\n", 1)[0]?.replace(/:$/, "")}` };
  }
}

/** A job that only tells why something is not read. */
export const unread = (foundIn: Job["foundIn"], declaredIn: string, script: string, why: string): Job => ({
  foundIn,
  declaredIn,
  steps: [{ script, why, cwd: ".", env: {} }],
});

/** Whether a path matches a list of patterns, in which a later one that starts with `!` takes a match back. */
export function globs(
  patterns: readonly string[],
  options: picomatch.PicomatchOptions = {},
): (path: string) => boolean {
  const rules = patterns
    .filter((pattern) => /[^!]/.test(pattern) && pattern.length < 1000)
    .map((pattern) => {
      const isNegated = /^!(?!\()/.test(pattern);
      return { isNegated, matches: picomatch(pattern.slice(isNegated ? 1 : 0), { dot: true, ...options }) };
    });
  return (path) => rules.findLast(({ matches }) => matches(path))?.isNegated === false;
}

/** The variables that mean the same outside CI. */
export const portable = (env: Record<string, string>): Record<string, string> =>
  Object.fromEntries(
    Object.entries(env).filter(
      ([name, value]) =>
        /^[A-Za-z_]\w*$/.test(name) && !/^(?:CI|PATH|HOME)$|COLOR/.test(name) && !/\$|^[/~]/.test(value),
    ),
  );
