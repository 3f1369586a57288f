import { words } from "../commands/arguments.ts";
import type { Ecosystem } from "../contract/ecosystem.ts";
import { output } from "./output.ts";
import { preCommit } from "./pre-commit.ts";

/** The names of formats and tools of which nothing else is known. A language leaves this list when it gets a folder. */
export const general: Ecosystem = {
  name: "general",
  facts: async () => (await import("./facts.ts")).facts,
  checks: async () => (await import("./checks.ts")).checks,
  commands: { tools: [preCommit] },
  output,
  vocabulary: {
    programs: {
      common: words("git gh curl wget docker docker-compose kubectl helm terraform pre-commit"),
      interpreters: words("perl pwsh"),
      withInputFlags: words("docker docker-compose kubectl psql"),
    },
    files: {
      code: words("hs ml clj jl ps1 bat proto graphql gql prisma tf nix css scss sass less sol nu pkl gd"),
      documents: words("md mdc mdx rst adoc sql"),
      data: words(`json jsonc json5 jsonl yaml yml toml ini cfg conf xml html htm txt csv tsv lock properties tpl tmpl hbs j2
        png jpg jpeg svg gif ico webp pdf example sample template`),
      oftenGenerated: words("md css sql png jpg jpeg gif webp svg pdf csv tsv jsonl lock txt xml html"),
      names: words(
        "Dockerfile Procfile Jenkinsfile .gitignore .gitattributes .editorconfig .cursorrules .dockerignore",
      ),
      machineWritten: words("*.lock *-lock.json *-lock.yaml *.map *.svg"),
      lookalikes: /^\w+\.(?:properties|template|sample|example|lock|mod|conf|cfg|mm?)$/,
    },
  },
};
