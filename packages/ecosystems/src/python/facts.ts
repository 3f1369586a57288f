import { posix } from "node:path";
import * as z from "zod/mini";
import type { DeclaredVersion, Facts } from "../contract/facts.ts";
import type { ProjectFiles } from "../contract/project.ts";
import { readManifest, readText } from "../files/project.ts";
import { textAt } from "../files/requirements.ts";
import { toolchainRequired, versionsInToml, versionsLocked, versionsRequired } from "../files/versions.ts";

const language = ["Python"];

function versionsOf(requirement: string): DeclaredVersion[] {
  const [, name, range] = /^([A-Za-z][\w.-]*)(?:\[[^\]]*\])? ?\(?([=~>].*)/.exec(requirement.trim()) ?? [];
  return name === undefined ? [] : versionsRequired([name], range);
}

async function versionsInProject(project: ProjectFiles, path: string): Promise<DeclaredVersion[]> {
  const manifest = await readManifest(project, ".", path, z.unknown());
  const declared = versionsInToml(manifest, { bare: "same", listed: versionsOf });
  return [
    ...toolchainRequired(language, textAt(manifest, ["project", "requires-python"])),
    // Poetry lists the language among the packages.
    ...declared.map((each) => ({ ...each, isToolchain: each.names.includes("python") })),
  ];
}

async function versionsIn(project: ProjectFiles, path: string): Promise<DeclaredVersion[]> {
  const name = posix.basename(path);
  if (name === "pyproject.toml") return versionsInProject(project, path);
  const text = (await readText(project, ".", path)) ?? "";
  if (name.endsWith(".lock")) return versionsLocked(text);
  if (name.startsWith("setup.")) return toolchainRequired(language, /python_requires ?= ?["']?(.+)/.exec(text)?.[1]);
  return text
    .split("\n")
    .flatMap((line) => (name.startsWith(".") ? toolchainRequired(language, line) : versionsOf(line)));
}

export const facts: Facts = {
  inheritance: /^\s*class \w+\(|^@|\b(?:__getattr__|setattr)\b/,
  passesOn: /\bimport \*|^def __getattr__/,
  definitions: [
    /\b(?:add_argument|option|Option|addoption)\(.{0,40}["']--(?<name>[\w-]+)/,
    /^\s*(?:async )?(?:def|class) (?<name>\w+)/,
    /^(?<name>\w+) = /,
    /^\s*(?<name>\w+): \S/,
    /^\s+(?:self\.(?=\w)|(?=[A-Z]))(?<name>\w+) = /,
  ],
  defaults: [
    /\b(?:getenv|environ\.get)\(["'](?<name>\w+)["'], (?:default=)?(?<value>[^()]+)\)/,
    /^\s*(?<name>\w+): [^=]+ = Field\((?:default=)?(?<value>.*)/,
    /^\s*(?<name>\w+): [^=]+ = (?<value>.+)/,
    /^(?<name>\w+) = (?<value>.+)/,
    /["']--(?<name>[\w-]+)["'].*\bdefault=(?<value>.+)/,
    /^\s*(?:async )?def \w+\(.*?\b(?<name>\w+)(?:: [\w |]+ = |=)(?<value>.+)/,
  ],
  lineLengthKeys: ["line-length", "line_length", "max-line-length"],
  toolVariables: /PYTHON\w+|PIP_\w+|UV_\w+|PYTEST_\w+|VIRTUAL_ENV/,
  versions: {
    names: [
      "pyproject.toml",
      "setup.py",
      "setup.cfg",
      ".python-version",
      "*requirements*.txt",
      "uv.lock",
      "poetry.lock",
    ],
    versionsIn,
  },
};
