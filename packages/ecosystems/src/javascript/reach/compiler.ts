import { posix } from "node:path";
import type { ReachCall, ReachTool } from "../../contract/reach.ts";
import { foldersUp } from "../../files/project.ts";
import { rangesOf, readPackageJson } from "../package-json.ts";
import { typeCheckOf } from "../tsconfig.ts";

/** Before version 4, a check that emits nothing could keep no record. */
async function isTooOld({ project, cwd }: ReachCall): Promise<boolean> {
  const manifests = await Promise.all(foldersUp(cwd).map((folder) => readPackageJson(project, folder)));
  return manifests.some((manifest) => manifest && /^[~^=]?[0-3]\b/.test(rangesOf(manifest).typescript ?? ""));
}

/** Only the compiler knows what a change to a type reaches, and it checks no more than that if it keeps a record. */
export const compiler: ReachTool = {
  commands: ["tsc"],
  dependsOn: "imports",
  async quicker(call) {
    const { args, cwd, project } = call;
    const check = await typeCheckOf(args, cwd, project);
    // With a file among its arguments, it does not read the configuration.
    const namesFile = args.some((arg) => /\.[cm]?[jt]sx?$/.test(arg));
    if (!check || check.record || check.skipsIndirectUsers || check.hasReferences || namesFile) return undefined;
    // An agent may repeat the command, which must then leave nothing among the sources.
    const name = posix.relative(cwd, check.config).replace(/\W+/g, "-");
    const record = ["--incremental", "--tsBuildInfoFile", `node_modules/.cache/${name}.tsbuildinfo`];
    return (await isTooOld(call)) ? undefined : [...args, ...record];
  },
  select: () => undefined,
};
