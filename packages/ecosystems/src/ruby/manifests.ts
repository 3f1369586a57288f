import { posix } from "node:path";
import type { CheckKind } from "@crossexamine/core";
import type { Manifests } from "../contract/manifests.ts";
import type { ProjectFiles } from "../contract/project.ts";
import { findFile, pathsBelow } from "../files/project.ts";
import { bundled, gemfiles, gemOn, gemsIn, gemsOf, gemspecsIn, lockfiles } from "./gems.ts";
import { rakeCall, rakefiles, readRakefileIn } from "./rake.ts";

async function testCommand(project: ProjectFiles, folder: string): Promise<string[] | undefined> {
  const paths = pathsBelow(project, folder);
  const gems = await gemsOf(project, folder);
  const tasks = (await readRakefileIn(project, folder))?.names;
  // Minitest has specs too.
  const usesRspec = paths.includes(".rspec") || gems.some((name) => name.startsWith("rspec"));
  if (usesRspec && paths.some((path) => /^spec\/.*_spec\.rb$/.test(path))) {
    return bundled(project, folder, /^rspec/, "rspec");
  }
  if (paths.includes("bin/rails") && paths.some((path) => /^test\/.*_test\.rb$/.test(path)))
    return ["bin/rails", "test"];
  const task = ["test", "spec"].find((name) => tasks?.has(name));
  if (task) return [...(await rakeCall(project, folder)), task];
  return paths.includes("spec/spec_helper.rb") ? ["rspec"] : undefined;
}

async function command(kind: CheckKind, project: ProjectFiles, folder: string): Promise<string[] | undefined> {
  const has = (name: string) => findFile(project, folder, name) !== undefined;
  if (kind === "test") return testCommand(project, folder);
  if (kind === "lint" && has(".standard.yml")) return bundled(project, folder, /^standard/, "standardrb");
  if (kind === "lint" && has(".rubocop.yml")) return bundled(project, folder, /rubocop|^standard/, "rubocop");
  if (kind === "typecheck" && has("sorbet/config")) return bundled(project, folder, /^sorbet/, "srb", "tc");
  if (kind === "typecheck" && has("Steepfile")) return bundled(project, folder, /^steep$/, "steep", "check");
  return undefined;
}

export const manifests: Manifests = {
  names: gemfiles,
  lockfiles,
  toolSettings: /Rakefile|[\w.-]{1,200}\.gemspec/,
  isProject: (project, folder) => findFile(project, folder, ...gemfiles, ...rakefiles, ".rspec") !== undefined,
  command,
  async packageIn(project, folder) {
    const [gemspec] = gemspecsIn(project, folder);
    if (!gemspec && !findFile(project, folder, ...gemfiles)) return undefined;
    return { name: gemspec && posix.basename(gemspec, ".gemspec"), dependencies: await gemsOf(project, folder) };
  },
  dependencyFiles: { names: [...gemfiles, "*.gemspec"], dependenciesIn: gemsIn },
  declaredOn(line) {
    const gem = gemOn(line);
    return gem && { name: gem.name, isCertain: true };
  },
};
