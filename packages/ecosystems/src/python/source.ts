import type { Source } from "../contract/source.ts";

export const source: Source = {
  extensions: ["py"],
  relatedExtensions: ["pyi"],
  lineComment: "#",
  folderModules: ["__init__"],
  testFiles: /(?:test[-_][^/]*|tests?|[^/]*[._-](?:tests?|spec))\.py/,
  testHelpers: /conftest\.py/,
  readsEnvironment: /\bos\.(?:environ|getenv)\b/,
  missingName: [
    // A missing attribute of None is a wrong value, and not a missing name.
    /(?<!'NoneType' object |'NoneType' )(?:has no|does not have the) attribute '(\w+)'/g,
    /cannot import name '(\w+)'|No module named '(?:\w+\.)*(\w+)'|unexpected keyword argument '(\w+)'/g,
  ],
};
