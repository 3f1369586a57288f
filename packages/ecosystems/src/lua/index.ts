import type { Ecosystem } from "../contract/ecosystem.ts";

export const lua: Ecosystem = {
  name: "lua",
  source: {
    extensions: ["lua"],
    lineComment: "--",
    testFiles: /[^/]{0,255}_(?:test|spec)\.lua/,
    readsEnvironment: /\bos\.getenv\b/,
  },
};
