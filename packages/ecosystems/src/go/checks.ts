import { words } from "../commands/arguments.ts";
import type { CheckSupport } from "../contract/checks.ts";

const files = /\.go$/;
const lint = { command: "golangci-lint run" };

export const checks: CheckSupport = {
  tools: [
    {
      commands: words("gofmt gofumpt goimports"),
      kind: "format",
      writes: ["-w"],
      reports: ["-l"],
      drops: ["-d"],
      onlyLists: true,
    },
    { commands: ["go fmt", "golangci-lint fmt"], kind: "format", alwaysRewrites: true },
    {
      commands: ["golangci-lint run"],
      writes: ["--fix"],
      // By default it shows only a few of each kind, and not always the same ones.
      adds: words("--max-same-issues=0 --max-issues-per-linter=0 --allow-parallel-runners"),
      drops: words("--out-format= --new --new-from-rev= --new-from-merge-base="),
      settings: /\.golangci\.\w+/,
    },
    { commands: ["gotestsum"], includes: ["go test"] },
    { commands: ["actionlint"], reads: /^\.github\/workflows\// },
    { commands: ["revive"], kind: "lint" },
    { commands: ["go generate", "go mod tidy"], kind: "generated" },
  ],
  hooks: {
    "golangci-lint": lint,
    "golangci-lint-full": lint,
    "go-fmt": { command: "gofmt -w", files },
    "go-imports": { command: "goimports -w", files },
    "go-vet": { command: "go vet ./..." },
    "go-mod-tidy": { command: "go mod tidy" },
    actionlint: { command: "actionlint" },
  },
  actions: {
    "golangci/golangci-lint-action": (inputs) => ({
      script: `golangci-lint run ${inputs.args ?? ""}`,
      folder: inputs["working-directory"],
    }),
    "dominikh/staticcheck-action": (inputs) => ({ script: "staticcheck ./...", folder: inputs["working-directory"] }),
  },
  parsers: [{ language: "Go", files, commandFor: async () => ["gofmt", "-e"] }],
  // `go run PACKAGE@VERSION` downloads a tool.
  async adapt([program, verb, target = "", ...args]) {
    const tool = program === "go" && verb === "run" ? /\/([\w-]+?)(?:\/v\d+)?@[^/]*$/.exec(target)?.[1] : undefined;
    return tool === undefined ? undefined : [tool, ...args];
  },
  spans: async () => false,
};
