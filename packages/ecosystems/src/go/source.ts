import type { Source } from "../contract/source.ts";

export const source: Source = {
  extensions: ["go"],
  lineComment: "//",
  testFiles: /[^/]*_test\.go/,
  readsEnvironment: /\bos\.(?:Getenv|LookupEnv)\b/,
  missingName: [/undefined: (?:\w+\.)?(\w+)|has no field or method (\w+)|unknown field (\w+)/g],
};
