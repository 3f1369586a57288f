import type { CheckSupport } from "../contract/checks.ts";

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
  programFolders: () => ["vendor/bin"],
};
