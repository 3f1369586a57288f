import type { Manifests } from "../contract/manifests.ts";
import { findFile, foldersUp, readText } from "../files/project.ts";

const golangciConfigs = ["yml", "yaml", "toml", "json"].map((extension) => `.golangci.${extension}`);

export const manifests: Manifests = {
  names: ["go.mod"],
  lockfiles: ["go.sum"],
  async command(kind, project, folder) {
    if (kind === "test") return ["go", "test", "./..."];
    if (kind !== "lint") return ["go", "build", "./..."];
    const configured = foldersUp(folder).some((above) => findFile(project, above, ...golangciConfigs));
    return configured ? ["golangci-lint", "run", "./..."] : ["go", "vet", "./..."];
  },
  async packageIn(project, folder) {
    const text = await readText(project, folder, "go.mod");
    if (text === undefined) return undefined;
    const required = (line: string) => /^(?:require|tool)?\s+([\w.-]+\.\w+\/\S+)/.exec(line)?.[1] ?? [];
    return { name: /^module +(\S+)/m.exec(text)?.[1], dependencies: text.split("\n").flatMap(required) };
  },
  declaredOn(line) {
    const [, name, version] = /^\s*(?:require )?([\w./-]+)(?:( v\d)|$)/.exec(line) ?? [];
    if (name === undefined) return undefined;
    return { name, isCertain: version !== undefined, isIndirect: line.endsWith("// indirect") };
  },
};
