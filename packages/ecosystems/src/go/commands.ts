import { words } from "../commands/arguments.ts";
import { byPrefix, compiled, type PrefixRules } from "../commands/by-prefix.ts";
import { anyProgram, downloadsWith } from "../commands/general-hazards.ts";
import type { Commands } from "../contract/commands.ts";

const go = {
  valued: words(
    "-tags -o -p -C -mod -ldflags -gcflags -count -timeout -parallel -coverprofile -coverpkg -covermode -cpu",
  ),
  whole: ["./..."],
  defaultOperand: ".",
};
const tests: PrefixRules = {
  ...go,
  kinds: ["test"],
  implies: compiled,
  filters: words("-run -skip -bench -fuzz"),
  narrowing: ["-short"],
};

export const commands: Commands = {
  tools: [
    byPrefix("go test", { ...tests, unless: words("-c -list") }),
    byPrefix("gotestsum", { ...tests, valued: [...go.valued, "--format"] }),
    byPrefix("go build", { ...go, kinds: compiled, silent: true }),
    byPrefix("go vet", { ...go, kinds: ["lint"], implies: compiled, silent: true }),
    byPrefix("golangci-lint run", {
      kinds: ["lint"],
      whole: ["./..."],
      valued: words("--timeout -c --config --build-tags"),
      filters: ["--new-from-rev"],
    }),
    byPrefix("staticcheck", { ...go, kinds: ["lint"], silent: true }),
    byPrefix("actionlint", { kinds: ["lint"], silent: true }),
  ],
  formatters: ["gofmt"],
  spokenRunners: ["go"],
  mentions: { test: ["gotestsum"], lint: [...words("golangci-lint golangci staticcheck actionlint"), "go vet"] },
  passedOn: { filters: ["-run"] },
  onlyRead: { go: /^(version|env|list|doc|tool cover)\b/, gofmt: /^(?!(?:.* )?-w(?: |$))/ },
  onlyFormats: /^(?:gofmt|gofumpt|go fmt)(?!.* -r )\b/,
  hazardHints: {
    releases: [anyProgram("goreleaser")],
    downloads: [downloadsWith("go"), /^go mod (?:download|tidy)/],
    never_ends: [anyProgram("air")],
  },
  hazards: {
    rewrites: [/\b(?:gofmt|gofumpt|goimports)\b[^&|;\n]{0,1000} -w\b|\bgo fmt\b/],
  },
};
