// A runner's settings name many files that it does not load for its tests.

export const runnerSettings = /(?:^|\/)(?:vite|vitest|jest)(?:\.\w+)?\.config\.\w+$/;

/** What these hold is measured, left out or bundled for production. */
const idleKey =
  /\b(?:coverage|exclude|build|collectCoverageFrom|coverageThreshold|(?:coverage|test)PathIgnorePatterns)["']?: ?(?=[[{])/g;
/** Such an alias stands for a folder, whose files are loaded only where they are imported. */
const rootAlias = /["'][@~]\/?["']: ?(?:[\w.]{1,30}\([^()\n]{0,300}(?:\([^()\n]{0,300})?\)|["'][^"'\n]{1,300}["'])/g;
const token = /\/\/.*|\/\*[\s\S]*?\*\/|(["'`])(?:\\.|(?!\1)[^\\\n])*\1|[[\]{}]/g;

/** Where the list or table that starts here ends. */
function endOfValue(text: string, start: number): number | undefined {
  let depth = 0;
  for (const { 0: found, index } of text.slice(start).matchAll(token)) {
    depth += Number(found === "[" || found === "{") - Number(found === "]" || found === "}");
    if (depth === 0) return start + index + 1;
  }
  return undefined;
}

/** The settings without the values that name only such files. */
export function withoutIdleValues(text: string): string {
  let [kept, from] = ["", 0];
  for (const { 0: key, index } of text.matchAll(idleKey)) {
    const end = index < from ? undefined : endOfValue(text, index + key.length);
    if (end !== undefined) [kept, from] = [kept + text.slice(from, index), end];
  }
  return (kept + text.slice(from)).replace(rootAlias, "");
}
