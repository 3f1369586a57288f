import type { ManagerUse } from "../contract/manifests.ts";
import { words } from "./arguments.ts";

const installing = words("install i ci add remove uninstall sync lock");
const outsideProject = words("dlx create init self");
const globalFlags = words("-g --global global --location=global");

/** Reads the usual verbs of a package manager. Some managers run the scripts of any project, and others only their own. */
export function readManagerUse(args: readonly string[], { runsAnyProject = false } = {}): ManagerUse | undefined {
  const [verb, ...packages] = args.filter((arg) => !arg.startsWith("-"));
  if (verb === undefined || args.some((arg) => globalFlags.includes(arg))) return undefined;
  if (installing.includes(verb)) return { form: "install", packages };
  return runsAnyProject || outsideProject.includes(verb) ? undefined : { form: "run", packages: [] };
}
