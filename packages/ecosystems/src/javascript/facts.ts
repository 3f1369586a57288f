import { posix } from "node:path";
import type { DeclaredVersion, Facts } from "../contract/facts.ts";
import type { ProjectFiles } from "../contract/project.ts";
import { readText } from "../files/project.ts";
import { textAt } from "../files/requirements.ts";
import { toolchainRequired, versionsRequired } from "../files/versions.ts";
import { lockfiles, readPackageJson } from "./package-json.ts";

const productNames: Record<string, string> = {
  "@angular/core": "Angular",
  "@nestjs/core": "NestJS",
  "@sveltejs/kit": "SvelteKit",
  "@playwright/test": "Playwright",
  "@prisma/client": "Prisma",
  "@biomejs/biome": "Biome",
  "@mui/material": "MUI",
  "@tanstack/react-query": "TanStack Query",
  "@trpc/server": "tRPC",
  "drizzle-orm": "Drizzle",
  "react-router-dom": "React Router",
  antd: "Ant Design",
  turbo: "Turborepo",
};
const namesOf = (name: string) => (Object.hasOwn(productNames, name) ? [name, productNames[name] ?? name] : [name]);

async function versionsInManifest(project: ProjectFiles, folder: string): Promise<DeclaredVersion[]> {
  const manifest = await readPackageJson(project, folder);
  if (!manifest) return [];
  const [manager = "", pinned] = manifest.packageManager?.split("@") ?? [];
  const { dependencies, devDependencies, peerDependencies } = manifest;
  return [
    ...["node", "npm", "pnpm", "yarn", "bun"].flatMap((tool) => [
      ...toolchainRequired([tool], textAt(manifest, ["engines", tool])),
      ...toolchainRequired([tool], textAt(manifest, ["volta", tool])),
    ]),
    ...toolchainRequired([manager], pinned),
    ...[dependencies, devDependencies, peerDependencies]
      .flatMap(Object.entries)
      .flatMap(([name, range]) => versionsRequired(namesOf(name), range)),
  ];
}

/** The entries of npm's lockfile, of Yarn's, of pnpm's and Bun's, and of pnpm's catalogs. */
const entries = [
  /"node_modules\/([^"\n]{1,200})": \{\s{1,20}"version": "([^"\n]{1,40})"/g,
  /^"?(@?[^@\s"]{1,200})@.{1,400}:\n {2}version:? "?([\d.]+)/gm,
  /(?:^ {2}['/]?|\[")(@?[^@\s"']{1,200})@(\d[\d.]*)/gm,
  /^ {2,4}["']?([@\w./-]{1,200})["']?: ["']?([\^~]?\d+\.[\d.]+)/gm,
];

async function versionsIn(project: ProjectFiles, path: string): Promise<DeclaredVersion[]> {
  const name = posix.basename(path);
  if (name === "package.json") return versionsInManifest(project, posix.dirname(path));
  const text = (await readText(project, ".", path)) ?? "";
  if (name.startsWith(".")) return toolchainRequired(["node"], text.trim());
  const patterns = lockfiles.includes(name) ? entries.slice(0, -1) : entries.slice(-1);
  return patterns
    .flatMap((pattern) => [...text.matchAll(pattern)])
    .flatMap(([, each = "", version]) => versionsRequired(namesOf(each), version));
}

export const facts: Facts = {
  inheritance:
    /\bextends\b|\b(?:Object\.assign|new Proxy)\(|^\s*\.\.\.|^(?:export )?(?:const|type) [A-Z]\w*(?:: \S+)? = (?!\{$|[\d"])/,
  passesOn: /^export (?:type )?\* |^module\.exports = require\(|\.\.\.require\(/,
  definitions: [
    /(?:\.option|\.requiredOption|new Option)\(["'](?:-\w, )?--(?<name>[\w-]+)/,
    /\b(?:class|interface|enum|namespace|function\*?) (?<name>[\w$]+)/,
    /^(?:export )?(?:declare )?(?:const|let|var|type) (?<name>[\w$]+)/,
    /^\s*const (?<name>[\w$]+) = (?:async )?(?:\(|function\b|useCallback\()/,
    /^\s+(?:(?:public|private|protected|static|async|override|get|set) )*(?<name>[\w$]+)(?:<[^<>]*>)?\((?:$|.*\)(?::.*)? \{$)/,
    /^\s+(?:(?:public|private|protected|static|readonly) )*(?<name>[\w$]+)\??(?:: | = )/,
    /\bexports\.(?<name>[\w$]+) =/,
    // A command or a tool that is registered under a name.
    /^\s+name: ["'](?<name>\w+)["'],$/,
  ],
  defaults: [
    /\benv(?:\.|\[["'])(?<name>\w+)(?:["']\])?(?:, 10)?\)? (?:\?\?|\|\|) (?<value>.+)/,
    /^(?:export )?const (?<name>[\w$]+)(?:: \w+)? = (?<value>.+)/,
    /^\s+(?:(?:public|private|protected|static|readonly) )+(?<name>[\w$]+)(?:: \w+)? = (?<value>.+)/,
    /^\s+(?<name>[\w$]+)(?:: \w+)? = (?<value>[^,]+),$/,
    /^\s+(?<name>[\w$]+): z\..*\.default\((?<value>[^()]+)\)/,
    /\.(?<name>[\w$]+) \?\? (?<value>.+)/,
  ],
  lineLengthKeys: ["printWidth", "lineWidth"],
  languageNames: /to(?:String|JSON|LocaleString)|valueOf|hasOwnProperty/,
  toolVariables: /NODE_\w+|NPM_\w+|YARN_\w+|PNPM_\w+|BUN_\w+|DEBUG/,
  versions: {
    names: ["package.json", ".nvmrc", ".node-version", "pnpm-workspace.yaml", ...lockfiles],
    versionsIn,
  },
};
