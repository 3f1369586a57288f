/** Code that reaches for what a sandbox withholds. Its absence can look like any failed assertion. */
const reachesOutside = new RegExp(
  [
    String.raw`process\.env\b|import\.meta\.env\b|\b(os\.environ|getenv|LookupEnv|env::var|ENV\[|dotenv)|["'\`/]\.env\b`,
    String.raw`\b(homedir|UserHomeDir|expanduser|Path\.home|home_dir)\b|["'\`]~/`,
    String.raw`\b(localhost|127\.0\.0\.1):\d|\b(postgres(ql)?|mysql|redis|mongodb|amqp)://`,
    String.raw`\b(fetch|urlopen|axios\.\w+|requests\.\w+|httpx\.\w+|http\.Get)\(\s*["'\`]https?:`,
    String.raw`["'\`](git|docker)["'\` ]|["'\`/]\.git["'\`/]`,
    String.raw`["'\`]/(Users|home|etc|opt|mnt|srv|Volumes)/|\b(isTTY|isatty|gethostname|os\.hostname)\b`,
  ].join("|"),
  "i",
);

/** The first of the lines that does. */
export const lineReachingOutside = (lines: readonly string[]): string | undefined =>
  lines
    .find((line) => reachesOutside.test(line))
    ?.trim()
    .slice(0, 200);
