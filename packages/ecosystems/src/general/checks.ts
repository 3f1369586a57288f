import { parse as parseToml } from "smol-toml";
import { parseAllDocuments } from "yaml";
import type { CheckSupport } from "../contract/checks.ts";

function accepts(parse: () => unknown): boolean {
  try {
    parse();
    return true;
  } catch {
    return false;
  }
}

/** Runs Python with a module that it may lack. */
const python = (module: string, statement: string) => [
  "python3",
  "-c",
  `import sys
try: import ${module}
except ImportError as e: print("ModuleNotFoundError: %s" % e, file=sys.stderr); sys.exit(127)
try: ${statement}
except Exception as e: sys.exit(str(e))`,
];

/** Many programs take comments and closing commas in JSON. Only these files are known to be read strictly. */
const strictJson = /(?:^|\/)(?:package|package-lock|composer)\.json$/;
const withoutLeniencies = (text: string) =>
  text
    .replace(/("(?:[^"\\\n]|\\.)*")|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g, "$1")
    .replace(/("(?:[^"\\\n]|\\.)*")|,(?=\s*[\]}])/g, "$1");

/** A data file is parsed here first, and a run only confirms what that found. */
export const checks: CheckSupport = {
  fetchers: ["nix develop -c", "nix develop --command"],
  parsers: [
    {
      language: "JSON",
      files: /\.json$/,
      async commandFor(path, given) {
        const text = given.replace(/^\uFEFF/, "");
        const isLines = text.split("\n").every((line) => line.trim() === "" || accepts(() => JSON.parse(line)));
        if (accepts(() => JSON.parse(strictJson.test(path) ? text : withoutLeniencies(text)))) return "sound";
        // A file with comments fails before the change too, which would hide nothing but say nothing either.
        if (isLines || text.includes("{{") || (!strictJson.test(path) && /^[ \t]*(?:\/[/*]|\w+:|')/m.test(text)))
          return undefined;
        const script = `try { JSON.parse(fs.readFileSync(process.argv[1], "utf8")) } catch (e) { console.error(e.message); process.exit(1) }`;
        return ["node", "-e", script];
      },
    },
    {
      language: "YAML",
      files: /\.ya?ml$/,
      async commandFor(_, text) {
        if (parseAllDocuments(text, { uniqueKeys: false }).every(({ errors }) => errors.length === 0)) return "sound";
        return /(?<!\$)\{\{|@\w[\w.]*@/.test(text)
          ? undefined
          : python("yaml", 'list(yaml.parse(open(sys.argv[1], "rb")))');
      },
    },
    {
      language: "TOML",
      files: /\.toml$/,
      async commandFor(_, text) {
        if (accepts(() => parseToml(text.replace(/^\uFEFF/, ""), { integersAsBigInt: "asNeeded" }))) return "sound";
        return text.includes("{{") ? undefined : python("tomllib", 'tomllib.load(open(sys.argv[1], "rb"))');
      },
    },
  ],
};
