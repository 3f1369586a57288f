import type { Facts } from "../contract/facts.ts";
import { toolchainRequired, versionsRequired } from "../files/versions.ts";
import { packagesUsedBy } from "./manifests.ts";

export const facts: Facts = {
  definitions: [/\b(?:class|struct|enum|protocol|actor|typealias|func|let|var|case) (?<name>[A-Za-z_]\w*)/],
  defaults: [/\bstatic let (?<name>\w+)(?:: \w+)? = (?<value>.+)/],
  toolVariables: /SWIFT\w*|DEVELOPER_DIR|SDKROOT/,
  versions: {
    names: ["Package.swift"],
    async versionsIn(project, path) {
      const text = (await project.read(path)) ?? "";
      const packages = packagesUsedBy(text).flatMap(({ name, requirement }) =>
        versionsRequired(
          [name],
          /"(\d[\d.]*)"/.exec(requirement)?.[1],
          requirement.includes("exact") ? "same" : "compatible",
        ),
      );
      return [...toolchainRequired(["Swift"], /swift-tools-version: ?([\d.]+)/.exec(text)?.[1], "later"), ...packages];
    },
  },
};
