import type { Manifests } from "../contract/manifests.ts";
import { pathsBelow } from "../files/project.ts";
import { dependenciesIn, mixFile, readMixFile } from "./mix-file.ts";

export const lockfile = "mix.lock";

export const manifests: Manifests = {
  names: [mixFile],
  lockfiles: [lockfile],
  toolSettings: /\.(?:credo|formatter|dialyzer_ignore|iex)\.exs|coveralls\.json/,
  async command(kind, project, folder) {
    const used = dependenciesIn((await readMixFile(project, folder)) ?? "").map(({ name }) => name);
    const hasTests = () => pathsBelow(project, folder).some((path) => path.endsWith("_test.exs"));
    if (kind === "test") return hasTests() ? ["mix", "test"] : undefined;
    if (kind === "lint") return used.includes("credo") ? ["mix", "credo"] : undefined;
    if (kind === "typecheck") return used.includes("dialyxir") ? ["mix", "dialyzer"] : undefined;
    return ["mix", "compile"];
  },
  async packageIn(project, folder) {
    const text = await readMixFile(project, folder);
    if (text === undefined) return undefined;
    return { name: /\bapp: :(\w+)/.exec(text)?.[1], dependencies: dependenciesIn(text).map(({ name }) => name) };
  },
  declaredOn(line) {
    const [found] = dependenciesIn(line);
    return found && { name: found.name, isCertain: true };
  },
};
