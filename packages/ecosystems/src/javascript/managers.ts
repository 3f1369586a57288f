import { words } from "../commands/arguments.ts";
import { readManagerUse } from "../commands/manager-use.ts";
import type { PackageManager } from "../contract/manifests.ts";
import { managerFiles } from "./package-json.ts";

const frozenFlags = words("--frozen-lockfile --immutable");
const portableFlags = words("-D -E");

/** The same command for another manager. Undefined if it has a flag that the other may not know. */
function translate(given: readonly string[], manager: string): string | undefined {
  const [verb = "install", ...args] = given.map((word) => (word === "--save-dev" || word === "--dev" ? "-D" : word));
  const isNpm = manager === "npm";
  const command = (...start: string[]) => [manager, ...start, ...args].join(" ");
  const installs = verb === "install" || verb === "i";
  if (verb === "ci" ? args.length === 0 : installs && args.length === 1 && frozenFlags.includes(args[0] ?? "")) {
    return isNpm ? "npm ci" : `${manager} install --frozen-lockfile`;
  }
  const [adds, removes] = [installs || verb === "add", verb === "remove" || verb === "uninstall"];
  if (adds || removes) {
    if (args.some((word) => word.startsWith("-") && !portableFlags.includes(word))) return undefined;
    if (removes) return command(isNpm ? "uninstall" : "remove");
    return command(args.length > 0 && !isNpm ? "add" : "install");
  }
  if (verb.startsWith("-") || words("workspace workspaces exec why").includes(verb)) return undefined;
  // npm would keep a flag for itself, where the others pass it on to the script.
  if (isNpm && args.some((word) => word.startsWith("-"))) return undefined;
  const needsRun = verb !== "run" && (manager === "bun" || (isNpm && !["test", "start"].includes(verb)));
  return needsRun ? command("run", verb) : command(verb);
}

export const managers: PackageManager[] = Object.entries(managerFiles).map(([name, files]) => ({
  name,
  files,
  readUse: (args) =>
    name === "yarn" && args.length === 0
      ? { form: "install", packages: [] }
      : readManagerUse(args, { runsAnyProject: name === "npm" || name === "bun" }),
  hasOtherUses: name === "bun",
  translate: (args) => translate(args, name),
}));
