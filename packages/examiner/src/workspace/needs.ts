import { basename } from "node:path";
import { escapeRegExp } from "@crossexamine/core/internal";
import { mayReadVariables, reachesMachine, reachesNetwork } from "@crossexamine/ecosystems";
import type { Lacks } from "@crossexamine/verifier";
import type { Source } from "./imported-sources.ts";
import { withoutAbsentThings } from "./on-this-machine.ts";

const mostFiles = 500;
const linesOf = ({ text, onlyLines }: Source) => onlyLines ?? text.split("\n");

/** Matches the name within a quoted path. An import may leave out the extension, but only after a slash. */
function asPath(name: string): RegExp {
  const stem = escapeRegExp(name.replace(/(?<=.)\.\w+$/, ""));
  return new RegExp(`["'\`/]${escapeRegExp(name)}["'\`/]|/${stem}(\\.\\w+)?["'\`]`);
}

/** A withheld file that one of the lines names. */
export function withheldFileIn(lines: readonly string[], { files }: Lacks): string | undefined {
  const text = lines.join("\n");
  const names = [...new Set(files.map((path) => basename(path)))].slice(0, mostFiles);
  const named = names.find((name) => asPath(name).test(text));
  return named && `${named}, which git ignores`;
}

function withheldVariableIn(source: Source, { variables }: Lacks): string | undefined {
  if (!mayReadVariables(source.text)) return undefined;
  const words = new Set(linesOf(source).flatMap((line) => line.match(/\w+/g) ?? []));
  // Libraries of settings take the field `database_url` from DATABASE_URL.
  const name = variables.find((each) => words.has(each) || (each.includes("_") && words.has(each.toLowerCase())));
  return name && `${source.path} reads ${name}, which is set for you and not in the sandbox.`;
}

/** A run shows whether it missed the network, but not that it missed the home folder, so there the code must tell. */
function unseenNeedIn(source: Source, { isBlindToNetwork }: Lacks): string | undefined {
  const line = linesOf(source).find(
    (each) =>
      (reachesMachine(each) && reachesMachine(withoutAbsentThings(each))) || (isBlindToNetwork && reachesNetwork(each)),
  );
  return line && `${source.path} has ${line.trim().slice(0, 200)}`;
}

/** Something that this code asks for by name, and that the sandbox lacks. */
export function needOf(sources: readonly Source[], lacks: Lacks): string | undefined {
  for (const source of sources) {
    const need =
      withheldFileIn(linesOf(source), lacks) ?? withheldVariableIn(source, lacks) ?? unseenNeedIn(source, lacks);
    if (need) return need;
  }
  return undefined;
}
