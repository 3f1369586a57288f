import type { DeclaredVersion, Facts } from "../contract/facts.ts";
import { toolchainRequired, versionsRequired } from "../files/versions.ts";
import { itemsIn, projectTypes } from "./manifests.ts";

function versionsIn(text: string): DeclaredVersion[] {
  const frameworks = [...text.matchAll(/<TargetFrameworks?[^<>]{0,300}>([^<]{1,300})</g)]
    .map(([, list]) => list)
    .join();
  const sdk = /"sdk"\s*:\s*\{[^{}]{0,300}?"version"\s*:\s*"(\d+\.\d+)/.exec(text)?.[1];
  const targeted = [...frameworks.matchAll(/\bnet(?:coreapp)?(\d+\.\d+)/g)].map(([, version]) => version);
  return [
    ...[...targeted, sdk].flatMap((version) => toolchainRequired([".NET", "dotnet"], version)),
    ...itemsIn(text, "PackageReference", "PackageVersion").flatMap(({ name, version }) =>
      versionsRequired([name], version),
    ),
  ];
}

export const facts: Facts = {
  definitions: [
    /\b(?:class|interface|struct|record|enum|type|module) (?<name>[A-Z]\w*)/,
    /^\s*(?:public|private|protected|internal) [\w<>[\],.? ]{1,200} (?<name>\w+) ?(?:[(<{;=]|$)/,
    /^\s*(?:let|member) (?:rec |inline |private |\w+\.)?(?<name>\w+)/,
  ],
  defaults: [/\b(?:const|readonly) [\w<>?]+ (?<name>\w+) = (?<value>[^;]+);/],
  toolVariables: /(?:DOTNET|ASPNETCORE|NUGET|MSBUILD)\w*/,
  versions: {
    names: [...projectTypes.map((type) => `*.${type}`), "Directory.*.props", "global.json"],
    versionsIn: async (project, path) => versionsIn((await project.read(path)) ?? ""),
  },
};
