import { words } from "../commands/arguments.ts";
import { byPrefix, testFolders } from "../commands/by-prefix.ts";
import type { Ecosystem } from "../contract/ecosystem.ts";

const busted = byPrefix("busted", {
  kinds: ["test"],
  filters: words("--filter --filter-out -t --tags --exclude-tags -p --pattern"),
  valued: words("-o --output -m --lpath -Xoutput"),
  whole: testFolders,
  unless: words("-l --list"),
  startsMore: (args) => args.some((arg) => /^(?:-e|--lua|--helper)(?:=|$)/.test(arg)),
});

export const lua: Ecosystem = {
  name: "lua",
  source: {
    extensions: ["lua"],
    lineComment: "--",
    testFiles: /[^/]{0,255}_(?:test|spec)\.lua/,
    missingName: [/attempt to \w+ (?:a nil value \()?(?:global|field|method) '(\w+)'/g],
    readsEnvironment: /\bos\.getenv\b/,
  },
  commands: { tools: [busted] },
};
