import * as z from "zod/mini";
import type { Site } from "../../contract/install.ts";
import { matching, readManifest } from "../../files/project.ts";

const Lists = z.catch(z.record(z.string(), z.array(z.unknown())), {});
const Table = z.optional(z.record(z.string(), z.unknown()));
const Pyproject = z.object({
  "build-system": Table,
  project: z.optional(z.object({ dependencies: z.catch(z.array(z.string()), []), "optional-dependencies": Lists })),
  "dependency-groups": Lists,
  tool: z.optional(z.object({ poetry: z.optional(z.object({ group: Table, extras: Table })) })),
});
const Inclusion = z.object({ "include-group": z.string() });

/** What a Python project declares, as far as its tests need it. */
export interface PythonProject {
  /** It can be installed itself. */
  isPackage: boolean;
  usesPoetry: boolean;
  dependencies: string[];
  extras: string[];
  groups: string[];
  /** The members of `groups`. */
  groupRequirements: string[];
  requirementFiles: { main: string[]; test: string[] };
}

/** The names that speak of tests. Those for development bring far more, and serve only where there is none. */
function forTests(names: string[]): string[] {
  const named = (pattern: RegExp) => names.filter((name) => pattern.test(name));
  const tests = named(/^(?!-)(?:.*[^a-z])?(?:py)?test(?:s|ing)?(?![a-z])/i);
  return tests.length > 0 ? tests : named(/^(?!-)(?:.*[^a-z])?dev(?:elop(?:ment)?)?(?![a-z])/i);
}

function membersOf(groups: Record<string, unknown[]>, names: string[]): string[] {
  const reached = new Set(names);
  const members: string[] = [];
  for (const name of reached) {
    for (const member of Object.hasOwn(groups, name) ? (groups[name] ?? []) : []) {
      const included = Inclusion.safeParse(member).data?.["include-group"];
      if (included) reached.add(included);
      else if (typeof member === "string") members.push(member);
    }
  }
  return members;
}

/** Only running `setup.py` would tell for sure, and pip merely warns of an extra that does not exist. */
async function setupExtras(site: Site): Promise<string[]> {
  const text = (await Promise.all(["setup.py", "setup.cfg"].map(site.read))).join("\n");
  const [, declared = ""] = text.split(/extras_require(.*)/is);
  return [...declared.matchAll(/["'](\w+)["']\s*:|\b(\w+)\s*=/g)].map(([, quoted, bare]) => quoted ?? bare ?? "");
}

export const requirementFile = /^(?:tests?\/)?(?:[\w.-]*requirements[\w.-]*|requirements\/[\w.-]+)\.txt$/;

export async function readPythonProject(site: Site): Promise<PythonProject> {
  const pyproject = await readManifest(site, ".", "pyproject.toml", Pyproject);
  const { project, tool, "dependency-groups": groups = {} } = pyproject ?? {};
  const extras = Object.keys({ ...project?.["optional-dependencies"], ...tool?.poetry?.extras });
  const testGroups = forTests(Object.keys({ ...groups, ...tool?.poetry?.group }));
  const files = matching(site, requirementFile);
  return {
    isPackage: site.paths.has("setup.py") || !!(project ?? pyproject?.["build-system"]),
    usesPoetry: tool?.poetry !== undefined,
    dependencies: project?.dependencies ?? [],
    extras: forTests([...new Set([...extras, ...(await setupExtras(site))])]),
    groups: testGroups,
    groupRequirements: membersOf(groups, testGroups),
    requirementFiles: {
      main: files.filter((path) => /^requirements(?:\/(?:base|main|common))?\.txt$/.test(path)),
      test: forTests(files),
    },
  };
}
