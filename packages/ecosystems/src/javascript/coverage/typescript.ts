import { posix } from "node:path";
import { isWithin } from "@crossexamine/core";
import * as z from "zod/mini";
import type { Coverage, Gap } from "../../contract/coverage.ts";
import { fixedPartOf, ownersOf } from "../../coverage/folders.ts";
import { tsconfigOf } from "../tsconfig.ts";
import { readCommentedJson } from "./commented-json.ts";

const Paths = z.optional(z.array(z.string()));
const TsConfig = z.object({
  files: Paths,
  include: Paths,
  exclude: Paths,
  references: z.optional(z.array(z.unknown())),
});

export const gapsIn: Coverage["gapsIn"] = async ({ argv, words, cwd }, project, changed) => {
  const path = /^(?:tsc|tsgo|vue-tsc)$/.test(words[0] ?? "") && tsconfigOf(words, cwd, project);
  const config = path && (await readCommentedJson(project, path, TsConfig));
  if (!config) return [];
  const { files, include, exclude = [], references = [] } = config;
  const program = argv.slice(0, argv.length - words.length + 1);

  if (files?.length === 0 && !include?.length && references.length > 0) {
    const instead = { argv: [...program, "-b", posix.relative(cwd, path)], cwd };
    return [{ why: `${path} lists no files, and its references are checked only with -b.`, instead, isTotal: true }];
  }

  // Only the folder before a pattern's first wildcard is compared, so a doubt counts as included.
  const home = posix.dirname(path);
  const folderOf = (pattern: string) => posix.join(home, fixedPartOf(pattern));
  const listed = files || include ? [...(files ?? []), ...(include ?? [])] : ["."];
  const excluded = exclude.filter((pattern) => !/[*?]/.test(pattern.replace(/\/\*\*(?:\/\*)?$/, "")));
  const isLeftOut = (file: string) =>
    !listed.some((each) => isWithin(file, folderOf(each))) || excluded.some((each) => isWithin(file, folderOf(each)));
  const sources = changed.filter((file) => /\.(?:[cm]?tsx?|vue)$/.test(file) && isWithin(file, home));
  return ownersOf(project, sources.filter(isLeftOut), "tsconfig.json")
    .filter((folder) => folder !== home && isWithin(folder, home))
    .map(
      (folder): Gap => ({
        why: `${path} does not include ${folder}.`,
        instead: { argv: [...program, "--noEmit", "-p", posix.relative(cwd, folder)], cwd },
      }),
    );
};
