import type { Manifests } from "../contract/manifests.ts";
import { findFile, foldersUp } from "../files/project.ts";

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
};
