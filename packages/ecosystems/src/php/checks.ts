import * as z from "zod/mini";
import { lineOf } from "../checks/part.ts";
import type { CheckSupport } from "../contract/checks.ts";
import { readManifest } from "../files/project.ts";

const Scripts = z.object({ scripts: z.record(z.string(), z.union([z.string(), z.array(z.string())])) });

export const checks: CheckSupport = {
  tools: [
    { commands: ["phpcs", "psalm"], kind: "lint", readsOnlyText: true },
    { commands: ["php-cs-fixer fix"], kind: "format", reports: ["--dry-run"], readsOnlyText: true },
    { commands: ["pint"], kind: "format", reports: ["--test"], readsOnlyText: true },
  ],
  parsers: [
    {
      language: "PHP",
      files: /(?<!\.blade)\.php$/,
      commandFor: async () => ["php", "-d", "display_errors=stderr", "-l"],
    },
  ],
  async commandsBehind([program, ...args], project, cwd) {
    if (program !== "composer") return undefined;
    const [name = "", ...rest] = args.filter((arg, at) => arg !== "--" && (at > 0 || !/^run(?:-script)?$/.test(arg)));
    if (name === "exec") return [{ script: lineOf(rest), cwd }];
    const scripts = (await readManifest(project, cwd, "composer.json", Scripts))?.scripts ?? {};
    const lines = Object.hasOwn(scripts, name) ? [scripts[name] ?? []].flat() : undefined;
    return lines?.map((line) => ({
      script: `${line.replace(/^@php /, "php ").replace(/^@(?:composer )?/, "composer ")} ${lineOf(rest)}`,
      cwd,
    }));
  },
  programFolders: () => ["vendor/bin"],
};
