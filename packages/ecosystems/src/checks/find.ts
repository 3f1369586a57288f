import { posix } from "node:path";
import type { CommandCheck } from "@crossexamine/core";
import { checkKinds } from "@crossexamine/core";
import type { ProjectFiles } from "../contract/project.ts";
import { discoverCheck } from "../discovery/discover-check.ts";
import type { FindOptions, ProjectCheck, ProjectChecks } from "./types.ts";

/** The checks that a project holds its changes to. */
export async function findProjectChecks(project: ProjectFiles, options: FindOptions): Promise<ProjectChecks> {
  const { configured = {}, dropped = [], change } = options;
  const reachedBy = [...(change?.paths ?? [])];
  const checks = new Map<string, ProjectCheck>();
  const add = (name: string, check: CommandCheck) => {
    if (dropped.includes(name) || dropped.includes(check.kind)) return;
    checks.set(name, { name, check, declaredIn: [], rewrites: false, definedBy: [], reachedBy });
  };
  for (const [name, line = ""] of Object.entries(configured)) {
    const kind = checkKinds.find((each) => each === name) ?? "other";
    add(name, { type: "command", kind, argv: ["sh", "-c", line], cwd: ".", foundIn: "settings" });
  }
  for (const folder of new Set(change ? change.paths.map(posix.dirname) : ["."])) {
    for (const kind of checkKinds.filter((each) => !configured[each])) {
      const check = await discoverCheck(kind, project, folder);
      if (check) add(`${check.cwd === "." ? "" : `${check.cwd}: `}${check.argv.join(" ")}`, check);
    }
  }
  return { checks: [...checks.values()], leftOut: [], uncovered: checks.size > 0 ? [] : reachedBy };
}
