import type { CheckKind } from "@crossexamine/core";
import { words } from "../commands/arguments.ts";
import type { Manifests } from "../contract/manifests.ts";
import type { ProjectFiles } from "../contract/project.ts";
import { findFile } from "../files/project.ts";
import { readComposerJson } from "./composer-json.ts";

export const phpunitSettings = words("phpunit.xml phpunit.dist.xml phpunit.xml.dist");

/** For each check, the tools that may do it: each with its package and the files that set it up. */
const tools: Partial<Record<CheckKind, { argv: string; from: string; files: string[] }[]>> = {
  test: [
    { argv: "pest", from: "pestphp/pest", files: ["tests/Pest.php"] },
    { argv: "phpunit", from: "phpunit/phpunit", files: phpunitSettings },
  ],
  typecheck: [
    {
      argv: "phpstan analyse --no-progress",
      from: "phpstan/phpstan",
      files: words("phpstan.neon phpstan.neon.dist phpstan.dist.neon"),
    },
    { argv: "psalm", from: "vimeo/psalm", files: words("psalm.xml psalm.xml.dist") },
  ],
  lint: [
    {
      argv: "phpcs",
      from: "squizlabs/php_codesniffer",
      files: words("phpcs.xml .phpcs.xml phpcs.xml.dist .phpcs.xml.dist"),
    },
  ],
};

export const manifests: Manifests = {
  names: ["composer.json"],
  lockfiles: ["composer.lock"],
  toolSettings: /(?:phpunit|phpstan|psalm|phpcs)[\w.-]*\.(?:xml|neon)(?:\.dist)?|pint\.json/,
  isProject: (project, folder) => findFile(project, folder, "composer.json", ...phpunitSettings) !== undefined,
  command,
  async packageIn(project, folder) {
    const manifest = await readComposerJson(project, folder);
    return (
      manifest && {
        name: manifest.name,
        dependencies: Object.keys(manifest.packages).filter((name) => name.includes("/")),
      }
    );
  },
  declaredOn(line) {
    const [, name, version] = /^\s*"([a-z\d][\w.-]*\/[\w.-]+)"\s*:\s*("(?:[\d^~><*]|dev-))?/.exec(line) ?? [];
    return name === undefined ? undefined : { name, isCertain: version !== undefined };
  },
};

/** The program is named without a folder, so that the project's own copy is taken where it has one. */
async function command(kind: CheckKind, project: ProjectFiles, folder: string): Promise<string[] | undefined> {
  const manifest = await readComposerJson(project, folder);
  const tool = tools[kind]?.find(
    ({ from, files }) => findFile(project, folder, ...files) || (from === "pestphp/pest" && manifest?.packages[from]),
  );
  if (!tool) return undefined;
  const isInOwnFolder = manifest?.packages[tool.from] && manifest.programFolder !== "vendor/bin";
  return words(isInOwnFolder ? `${manifest.programFolder}/${tool.argv}` : tool.argv);
}
