import { posix } from "node:path";
import type { Facts } from "../contract/facts.ts";
import { toolchainRequired, versionsRequired } from "../files/versions.ts";
import { readPubspec } from "./manifests.ts";

const textOf = (value: unknown) => (typeof value === "string" ? value : undefined);

export const facts: Facts = {
  passesOn: /^(?:export|part) /,
  definitions: [
    /\b(?:class|mixin|enum|extension|typedef|get) (?<name>\w+)/,
    /\b(?:const|final|var) (?:[\w<>?]+ )?(?<name>\w+) ?[=;]/,
    /^ {0,2}(?:static )?(?!return |await |throw )[\w<>?]+ (?<name>\w+)\(/,
  ],
  defaults: [
    /\bconst (?:\w+ )?(?<name>\w+) = (?<value>[^;]+);/,
    /\.fromEnvironment\('(?<name>\w+)', defaultValue: (?<value>[^()]+)\)/,
  ],
  toolVariables: /(?:PUB|FLUTTER|DART)_\w+/,
  versions: {
    names: ["pubspec.yaml"],
    async versionsIn(project, path) {
      const { environment = {}, dependencies = {} } = (await readPubspec(project, posix.dirname(path))) ?? {};
      return [
        ...toolchainRequired(["Dart"], textOf(environment.sdk)),
        ...toolchainRequired(["Flutter"], textOf(environment.flutter)),
        ...Object.entries(dependencies).flatMap(([name, range]) => versionsRequired([name], textOf(range))),
      ];
    },
  },
};
