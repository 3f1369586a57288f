import { basename } from "node:path";
import { leadingFlags, words } from "./arguments.ts";

/** Commands that find a tool in the project's environment and run it, with their flags that take a value. */
const launchers: [name: string[], valued: string[]][] = [
  [["npx"], words("-p --package")],
  [["bunx"], []],
  [["uvx"], words("--from --with")],
  [["npm", "exec"], []],
  [["pnpm", "exec"], []],
  [["yarn", "exec"], []],
  [["bun", "x"], []],
  [["uv", "run"], words("--with --extra --group --python -p")],
  [["poetry", "run"], []],
  [["pipenv", "run"], []],
  [["pdm", "run"], []],
  [["hatch", "run"], []],
  [["bundle", "exec"], []],
];

export const startsWith = (argv: readonly string[], name: readonly string[]): boolean =>
  name.every((word, index) => argv[index] === word);

/** The command without `npx`, `uv run`, `python -m` and the like, and with its program's folder and version dropped. */
export function withoutLauncher([path = "", ...args]: readonly string[]): string[] {
  const program = basename(path).replace(/@[\w.^~-]+$/, "");
  const argv = [program, ...args];

  if (/^python[\d.]*$/.test(program)) {
    const { flags, rest } = leadingFlags(args, words("-W -X"));
    const runsModule = flags.has("-m") || basename(rest[0] ?? "") === "manage.py";
    return runsModule ? withoutLauncher(rest) : argv;
  }
  if (program === "mise" && ["exec", "x"].includes(args[0] ?? "") && args.includes("--")) {
    return withoutLauncher(args.slice(args.indexOf("--") + 1));
  }
  // `cargo +nightly test`
  if (program === "cargo" && args[0]?.startsWith("+")) return [program, ...args.slice(1)];

  const launcher = launchers.find(([name]) => startsWith(argv, name));
  return launcher ? withoutLauncher(leadingFlags(argv.slice(launcher[0].length), launcher[1]).rest) : argv;
}
