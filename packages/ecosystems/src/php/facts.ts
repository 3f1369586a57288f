import { posix } from "node:path";
import * as z from "zod/mini";
import type { DeclaredVersion, Facts } from "../contract/facts.ts";
import { readText } from "../files/project.ts";
import { toolchainRequired, versionsRequired } from "../files/versions.ts";
import { parseJson } from "../runners/records.ts";
import { readComposerJson } from "./composer-json.ts";

const inProse: Record<string, string> = {
  "laravel/framework": "Laravel",
  "symfony/framework-bundle": "Symfony",
  "pestphp/pest": "Pest",
  "guzzlehttp/guzzle": "Guzzle",
  "vimeo/psalm": "Psalm",
};

function declared([name, requirement]: [string, string]): DeclaredVersion[] {
  if (name === "php") return toolchainRequired(["PHP"], requirement);
  const [vendor = "", own] = name.split("/");
  // A product such as `twig/twig` goes by its maker's name.
  const spoken = inProse[name] ?? (vendor === own ? own : []);
  return own === undefined ? [] : versionsRequired([name, spoken].flat(), requirement);
}

const Locked = z.optional(z.array(z.object({ name: z.string(), version: z.string() })));
const Lockfile = z.object({ packages: Locked, "packages-dev": Locked });

export const facts: Facts = {
  inheritance: /\b(?:extends|__call|__callStatic|__get)\b|^\s+use [A-Z\\]/,
  definitions: [
    /^\s*(?:(?:abstract|final|readonly) )*(?:class|interface|trait|enum) (?<name>\w+)/,
    /^\s*(?:(?:abstract|final|public|protected|private|static) )*function &?(?<name>\w+)/,
    /^\s*(?:(?:final|public|protected|private) )*const (?:\w+ )?(?<name>\w+) *=/,
    /^\s*(?:public|protected|private) (?:[\w?|\\]+ ){0,3}\$(?<name>\w+)/,
    /^\s*(?:case |define\(['"])(?<name>\w+)(?:;| = |['"])/,
  ],
  defaults: [
    /^\s*(?:(?:final|public|protected|private) )*const (?:\w+ )?(?<name>\w+) = (?<value>[^;]+);/,
    /(?<![\w>:])env\(['"](?<name>\w+)['"], (?<value>[^,()]+)\)/,
    /(?:\bgetenv\(|\$_ENV\[)['"](?<name>\w+)['"][)\]] \?[?:] (?<value>[^,;()]+)/,
  ],
  languageNames:
    /__(?:construct|destruct|call|callStatic|get|set|isset|unset|sleep|wakeup|(?:un)?serialize|toString|invoke|set_state|clone|debugInfo)|jsonSerialize|getIterator|offset(?:Exists|Get|Set|Unset)/,
  toolVariables: /(?:COMPOSER|XDEBUG|PHP|SYMFONY|PEST)(?:_\w+)?|APP_(?:ENV|DEBUG|KEY)/,
  versions: {
    names: ["composer.json", ".php-version", "composer.lock"],
    async versionsIn(project, path) {
      if (path.endsWith(".php-version")) return toolchainRequired(["PHP"], await readText(project, ".", path));
      if (path.endsWith(".json")) {
        return Object.entries((await readComposerJson(project, posix.dirname(path)))?.packages ?? {}).flatMap(declared);
      }
      const locked = parseJson((await readText(project, ".", path)) ?? "", Lockfile);
      const packages = [...(locked?.packages ?? []), ...(locked?.["packages-dev"] ?? [])];
      return packages.flatMap(({ name, version }) => declared([name, version]));
    },
  },
};
