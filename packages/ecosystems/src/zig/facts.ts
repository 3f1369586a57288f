import type { Facts } from "../contract/facts.ts";
import { toolchainRequired } from "../files/versions.ts";

export const facts: Facts = {
  definitions: [/\b(?:fn|const|var) (?<name>\w+)/, /^ {4}(?<name>\w+): \S/],
  defaults: [/^(?:pub )?const (?<name>\w+)(?:: \w+)? = (?<value>[^;]+);/],
  toolVariables: /ZIG_\w+/,
  versions: {
    names: ["build.zig.zon"],
    async versionsIn(project, path) {
      const least = /^ *\.minimum_zig_version = "([^"]+)"/m.exec((await project.read(path)) ?? "")?.[1];
      return toolchainRequired(["Zig"], least, "later");
    },
  },
};
