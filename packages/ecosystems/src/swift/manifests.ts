import { posix } from "node:path";
import type { CheckKind } from "@crossexamine/core";
import type { Manifests } from "../contract/manifests.ts";
import type { ProjectFiles } from "../contract/project.ts";
import { findFile, pathsEndingWith, readText } from "../files/project.ts";

/** The packages that a manifest uses, each named by the end of its address, with the text that gives its version. */
export const packagesUsedBy = (text: string): { name: string; requirement: string }[] =>
  [...text.matchAll(/\.package\([^()]{0,100}?(?:url|path): *"([^"]{1,300})"([^)\n]{0,100})/g)].map(
    ([, address = "", requirement = ""]) => ({ name: posix.basename(address, ".git"), requirement }),
  );

/** The schemes that the Xcode projects in this folder share. */
const schemesIn = (project: ProjectFiles, folder: string) =>
  pathsEndingWith(project, ".xcscheme").filter((path) => {
    const [bundle = "", shared] = path.split("/xcshareddata/");
    return shared !== undefined && bundle.endsWith(".xcodeproj") && posix.dirname(bundle) === folder;
  });

/** A scheme's tests need a simulator that only the user can name, unless the project is for the Mac alone. */
async function xcodeCommand(kind: CheckKind, project: ProjectFiles, folder: string): Promise<string[] | undefined> {
  const [scheme, another] = schemesIn(project, folder);
  if (!scheme || another) return undefined;
  const [bundle = ""] = scheme.split("/xcshareddata/");
  const platforms = (await readText(project, bundle, "project.pbxproj"))?.match(/\bSDKROOT = \w+/g) ?? [];
  const isForMac = platforms.length > 0 && platforms.every((line) => line.endsWith("macosx"));
  if (kind === "test" && !(isForMac && (await project.read(scheme))?.includes("<TestableReference"))) return undefined;
  const workspace = bundle.replace(/xcodeproj$/, "xcworkspace");
  const container = findFile(project, workspace, "contents.xcworkspacedata")
    ? ["-workspace", posix.basename(workspace)]
    : ["-project", posix.basename(bundle)];
  const action = kind === "test" ? "test" : "build";
  return ["xcodebuild", action, ...container, "-scheme", posix.parse(scheme).name, "CODE_SIGNING_ALLOWED=NO"];
}

export const manifests: Manifests = {
  names: ["Package.swift"],
  lockfiles: ["Package.resolved"],
  isProject: (project, folder) => !!findFile(project, folder, "Package.swift") || schemesIn(project, folder).length > 0,
  async command(kind, project, folder) {
    if (kind === "lint") return findFile(project, folder, ".swiftlint.yml") ? ["swiftlint", "lint"] : undefined;
    const manifest = await readText(project, folder, "Package.swift");
    if (manifest === undefined) return xcodeCommand(kind, project, folder);
    if (kind === "test" && !manifest.includes(".testTarget(")) return undefined;
    return ["swift", kind === "test" ? "test" : "build", "--disable-sandbox"];
  },
  async packageIn(project, folder) {
    const text = await readText(project, folder, "Package.swift");
    if (text === undefined) return undefined;
    const name = /\bPackage\(\s*name: *"([^"]+)"/.exec(text)?.[1];
    return { name, dependencies: packagesUsedBy(text).map((each) => each.name) };
  },
  declaredOn(line) {
    const [used] = packagesUsedBy(line);
    return used && { name: used.name, isCertain: true };
  },
};
