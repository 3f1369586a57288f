import { posix } from "node:path";
import type { DeclaredVersion, Facts } from "../contract/facts.ts";
import { readText } from "../files/project.ts";
import { toolchainRequired, versionsRequired } from "../files/versions.ts";
import { type CMakeCall, readCalls } from "./cmake-lists.ts";
import { buildFiles } from "./systems.ts";

// The language's standard is left out: `C++17` and `C17` differ only in punctuation, and 98 is older than 11.
function versionsOf({ name, args: [first = "", second] }: CMakeCall): DeclaredVersion[] {
  if (name === "cmake_minimum_required") return toolchainRequired(["CMake"], second, "later");
  return name === "find_package" ? versionsRequired([first], second, "later") : [];
}

export const facts: Facts = {
  otherFiles: /(?:^|\/)(?:CMakeLists\.txt|meson\.options|meson_options\.txt)$|\.cmake$/,
  passesOn: /^# ?include "/,
  definitions: [
    /^\s*# ?define (?<name>\w+)/,
    /^\s*(?:typedef )?(?:class|struct|union|enum(?: class)?|namespace|using) (?<name>\w+) ?(?:$|[{:=]|final)/,
    /^(?:\}|typedef [\w *]{1,200}[ *]) ?(?<name>\w+);/,
    // A function is defined or declared at the margin, after its type.
    /^(?!return |else )[A-Za-z][\w:<>,*&() ]{0,200}[ *&:](?<name>\w{1,100})\(/,
    /^\s*option\('?(?<name>\w+)/,
  ],
  defaults: [
    /^\s*# ?define (?<name>\w+) +(?<value>[^\s/].*)/,
    /^\s*(?:(?:static|inline) )*const(?:expr)? [\w:]+ (?<name>\w+) = (?<value>[^;]+);/,
  ],
  toolVariables:
    /CC|CXX|(?:C|CXX|CPP|LD)FLAGS|(?:CMAKE|CTEST|GTEST|MESON|CONAN|VCPKG|PKG_CONFIG|CCACHE)_\w+|[ALMTUB]{1,2}SAN_OPTIONS/,
  versions: {
    names: Object.values(buildFiles),
    async versionsIn(project, path) {
      const text = (await readText(project, ".", path)) ?? "";
      if (posix.basename(path) === buildFiles.cmake) return readCalls(text).flatMap(versionsOf);
      return toolchainRequired(["Meson"], /\bmeson_version ?: ?'([^']*)'/.exec(text)?.[1]);
    },
  },
};
