// What the text of a script shows, before any of its commands is read.

/** It asks whether it runs in CI, perhaps to skip itself. */
export const asksForCi = (text: string) => /\$[{(]?(?:CI|GITHUB_ACTIONS)\b|\benv\.CI\b|\bis-ci\b/.test(text);

/** What Make, just or a CI would fill in. */
export const placeholder =
  /\$\([A-Z_][A-Z\d_]*[):]|\$\((?:shell|wildcard|call|if|foreach|\w*subst|add\w+|filter\S*) |\{\{(?! *\.)|\$[<^]/;

/** It can end itself with a failure. */
export const endsBadly = /\bexit +(?:[1-9]|"?\$)|\|\| *(?:exit|false)\b/;

/** It compares or searches, and fails by what it finds. */
export const asserts =
  /^(?:test|\[\[?|!|diff|cmp|grep -\w*q) |\| *(?:\(?! *grep|diff|cmp)\b|--exit-code|\bdiff\b.*--quiet/m;
