import { posix } from "node:path";
import type { DeclaredVersion, Facts } from "../contract/facts.ts";
import { readText } from "../files/project.ts";
import { toolchainRequired, versionsRequired } from "../files/versions.ts";

const language = ["Go", "Golang"];

function versionsOn(line: string): DeclaredVersion[] {
  const [first = "", second] = line
    .trim()
    .replace(/^require /, "")
    .split(/\s+/);
  if (first === "go") return toolchainRequired(language, second, "later");
  if (first === "toolchain") return toolchainRequired(language, second?.slice("go".length));
  if (!first.includes("/") || /=>|\/\/ indirect/.test(line)) return [];
  return versionsRequired([first, posix.basename(first.replace(/[/.]v\d+$/, ""))], second);
}

export const facts: Facts = {
  definitions: [
    /\b[fF]lags?(?:\(\))?\.\w+\((?:&[\w.]+, )?"(?<name>[\w-]+)", /,
    /^func (?:\([^()]*\) )?(?<name>\w+)/,
    /^\s*(?:type|const|var) (?<name>\w+)/,
    // A group of constants or types, or the fields of a struct, is indented once.
    /^\t(?<name>\w+) +(?:= |[*[]|[\w.]+(?:$| +[=`{/]))/,
  ],
  defaults: [
    /^(?:const |var |\t)(?<name>\w+) +(?:\w+ +)?= (?<value>.+)/,
    /\.(?:String|Int|Bool|Float64)(?:Var)?\((?:&[\w.]+, )?"(?<name>[\w-]+)", (?<value>[^,]+),/,
    /\b(?:SetDefault|\w*[eE]nv\w{0,20})\("(?<name>[\w.]+)", (?<value>[^,()]+)\)/,
  ],
  toolVariables: /GO[A-Z\d_]*|CGO_\w+/,
  versions: {
    names: ["go.mod"],
    versionsIn: async (project, path) => (await readText(project, ".", path))?.split("\n").flatMap(versionsOn) ?? [],
  },
};
