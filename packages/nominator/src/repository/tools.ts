import { posix } from "node:path";
import { isSecretFile } from "@crossexamine/core";
import * as z from "zod/mini";
import { wireSchema } from "../reply/json-schema.ts";
import { validate } from "../reply/read-answer.ts";
import type { ToolDefinition } from "../transport.ts";
import type { FileSource } from "./source.ts";

const limits = { paths: 300, lines: 400, lineLength: 400, matches: 60, searchedFiles: 5000, characters: 24_000 };
const readsAtOnce = 8;
/** A model that is not told so reports what it cannot read as absent. */
const withheld = "secret, binary or too large";

interface Scope {
  files: FileSource;
  /** Applied to a whole file before it is cut or searched, so that no part of a secret shows or can be guessed at. */
  mask(text: string): string;
  signal: AbortSignal;
}

interface Tool extends ToolDefinition {
  run(input: unknown, scope: Scope): Promise<string>;
}

function defineTool<Input>(
  name: string,
  description: string,
  schema: z.core.$ZodType<Input>,
  run: (input: Input, scope: Scope) => Promise<string>,
): Tool {
  return {
    name,
    description,
    parameters: wireSchema(schema) ?? {},
    async run(input, scope) {
      const parsed = validate(input, schema);
      return parsed.ok ? run(parsed.data, scope) : `Wrong arguments. ${parsed.failure.message}`;
    },
  };
}

const normalised = (path: string) => posix.join(".", path).replace(/\/$/, "");
const clipped = (line: string) => (line.length > limits.lineLength ? `${line.slice(0, limits.lineLength)}…` : line);

function pathsUnder({ paths }: FileSource, place = "."): string[] {
  const prefix = normalised(place);
  return [...paths].filter((path) => prefix === "." || path === prefix || path.startsWith(`${prefix}/`));
}

/** Only a listed path is ever read, so no spelling leads out of the snapshot. */
async function textOf(path: string, { files }: Scope): Promise<string | undefined> {
  const text = files.paths.has(path) ? await files.read(path) : undefined;
  return text === undefined || text.includes("\0") || isSecretFile(path, () => text) ? undefined : text;
}

const listFiles = defineTool(
  "list_files",
  "Lists the repository's files under a folder. Where there are many, it lists one level.",
  z.object({ folder: z.optional(z.string()) }),
  async ({ folder = "." }, { files }) => {
    const paths = pathsUnder(files, folder);
    if (paths.length <= limits.paths) return paths.join("\n") || "No such folder.";
    const start = normalised(folder) === "." ? 0 : normalised(folder).length + 1;
    const level = [...new Set(paths.map((path) => path.slice(0, path.indexOf("/", start) + 1) || path))];
    const more = level.length > limits.paths ? [`… and ${level.length - limits.paths} more`] : [];
    return [...level.slice(0, limits.paths), ...more].join("\n");
  },
);

const readFile = defineTool(
  "read_file",
  `Reads up to ${limits.lines} numbered lines of a file. The path starts at the repository's root.`,
  z.object({ path: z.string(), firstLine: z.optional(z.int().check(z.minimum(1))) }),
  async ({ path, firstLine = 1 }, scope) => {
    const text = await textOf(normalised(path), scope);
    if (text === undefined) {
      const isListed = scope.files.paths.has(normalised(path));
      return isListed
        ? `The file exists, but is not shown: it is ${withheld}.`
        : `No such text file, unless it is ${withheld}.`;
    }
    const lines = scope.mask(text).split(/\r?\n/);
    let shown = "";
    let next = firstLine;
    for (const line of lines.slice(firstLine - 1, firstLine - 1 + limits.lines)) {
      if (shown.length > limits.characters) break;
      shown += `${next++}\t${clipped(line)}\n`;
    }
    return next > lines.length ? `${shown}(end of file)` : `${shown}(${lines.length} lines; go on from ${next})`;
  },
);

const search = defineTool(
  "search",
  "Finds the lines that contain a text, ignoring case. The text is literal, not a pattern.",
  z.object({ text: z.string().check(z.minLength(1)), folder: z.optional(z.string()) }),
  async ({ text, folder }, scope) => {
    const holds = (content: string) => content.toLowerCase().includes(text.toLowerCase());
    let skipped = 0;
    const matchesIn = async (path: string) => {
      const content = await textOf(path, scope);
      if (content === undefined) skipped++;
      const lines = content && holds(content) ? scope.mask(content).split(/\r?\n/) : [];
      return lines.flatMap((line, index) => (holds(line) ? `${path}:${index + 1}: ${clipped(line.trim())}` : []));
    };
    const paths = pathsUnder(scope.files, folder);
    let matches: string[] = [];
    let searched = 0;
    const last = Math.min(paths.length, limits.searchedFiles);
    for (; searched < last && matches.length <= limits.matches && !scope.signal.aborted; searched += readsAtOnce) {
      matches = matches.concat(...(await Promise.all(paths.slice(searched, searched + readsAtOnce).map(matchesIn))));
    }
    const partial = searched < paths.length || matches.length > limits.matches;
    const note = partial ? ["(stopped early; name a folder or a longer text)"] : [];
    const found = [...matches.slice(0, limits.matches), ...note].join("\n") || "No match.";
    return skipped > 0 ? `${found}\n(files that were not searched, being ${withheld}: ${skipped})` : found;
  },
);

export const repositoryTools: readonly Tool[] = [listFiles, readFile, search];

export async function runTool({ name, input }: { name: string; input: unknown }, scope: Scope): Promise<string> {
  const tool = repositoryTools.find((candidate) => candidate.name === name);
  return tool ? tool.run(input, scope) : "No such tool. You can only list, read and search.";
}
