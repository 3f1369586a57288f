import type { Manifests } from "../contract/manifests.ts";
import type { ProjectFiles } from "../contract/project.ts";
import { pathsBelow, readText } from "../files/project.ts";

/** The YAML parser is large, so it is loaded only in a project that has such a file. */
export async function readPubspec(project: ProjectFiles, folder: string) {
  const text = await readText(project, folder, "pubspec.yaml");
  return text === undefined ? undefined : (await import("./pubspec.ts")).parsePubspec(text);
}

export const manifests: Manifests = {
  names: ["pubspec.yaml"],
  lockfiles: ["pubspec.lock"],
  toolSettings: /(?:analysis_options|dart_test|build)\.yaml/,
  async command(kind, project, folder) {
    const pubspec = await readPubspec(project, folder);
    const hasTests = () => pathsBelow(project, folder).some((path) => /^test\/.*_test\.dart$/.test(path));
    if (!pubspec || kind === "build" || (kind === "test" && !hasTests())) return undefined;
    const verb = kind === "test" ? "test" : "analyze";
    const isFlutter = "flutter" in pubspec.dependencies || "flutter_test" in pubspec.dependencies;
    return isFlutter ? ["flutter", verb, "--no-pub"] : ["dart", verb];
  },
  async packageIn(project, folder) {
    const pubspec = await readPubspec(project, folder);
    return pubspec && { name: pubspec.name, dependencies: Object.keys(pubspec.dependencies) };
  },
  declaredOn(line) {
    const [, name, version] = /^ {2}(\w+): *(["'^>=]*\d)?/.exec(line) ?? [];
    return name === undefined || name === "sdk" ? undefined : { name, isCertain: version !== undefined };
  },
};
