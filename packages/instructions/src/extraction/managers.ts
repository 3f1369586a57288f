import type { Passage } from "../markdown/document.ts";
import { anyOf, unique, wordSet } from "../text.ts";
import type { AdviceMention, ManagerMention } from "./mention.ts";
import { doubtFromAbove, doubtIn, strongest, wordingAt } from "./modality.ts";
import { nodeManagers } from "./script-calls.ts";

const pythonManagers = wordSet("uv poetry pipenv pdm");

const managerName = /(?<![\w./@-])`?(npm|pnpm|yarn|bun|uv|poetry|pipenv|pdm)(?:@[\d.x]+)?`?(?![\w/-]|\.\w)/gi;
const packageManager =
  /package[- ]manage(?:r|ment)|dependency manage(?:r|ment)|包管理\S?|パッケージマネージャー?|패키지 (?:매니저|관리자?)/;
const chosenBefore = anyOf(
  /\b(?:use[sd]?|using|prefer|managed (?:with|by|via)|(?:dependencies|packages) (?:with|via))(?: only| exclusively)?\s+$/,
  /\b(?:usa[r]?|utilis\w+|utiliz\w+|verwende\w*|nutze\w*)\s+$|(?:используй\S*|使用|采用)\s*$/,
  new RegExp(String.raw`(?:${packageManager.source})(?: is|[\s:：|=-])*$`),
);
const chosenAfter = anyOf(
  new RegExp(String.raw`^[\s\d.v+]*(?:(?:is|as|for) (?:the |our |its |a )?|\()(?:${packageManager.source})`),
  /^ (?:workspaces?|monorepo)\b|^\s*(?:を使|[을를] 사용)/,
);
/** "Use npm packages", "use Bun APIs" and "use npm to publish" choose no manager. */
const otherUse = anyOf(
  /^\s*(?:registry|packages?\b(?! manage)|modules?|scripts?|librar|tokens?|provenance|trusted|tags?|APIs?|runtime|['’]s)/,
  /^.{0,40}\b(?:publish\w*|global\w*|runtime|bundl\w+|to run|test runner)\b/,
);

/** Every manager that a text names. */
export const managersNamedIn = (text: string): string[] =>
  unique([...text.matchAll(managerName)].map(([, name = ""]) => name.toLowerCase()));

const offered = /\bor\b|\/|\beither\b|\balso\b|\balternativ|或|または|또는/i;

export function managersIn(passage: Passage): (ManagerMention | AdviceMention)[] {
  const { text, hints, tokens } = passage;
  return [...text.matchAll(managerName)].flatMap<ManagerMention | AdviceMention>(
    ({ 0: found, 1: subject = "", index }) => {
      const token = tokens.find(({ start, end }) => start <= index && index < end);
      if (!token || (token.type === "code" && token.value.includes(" "))) return [];
      const wording = wordingAt(passage, index, index + found.length);
      const { line } = token;
      if (
        /\b(?:never|do not|don['’]t) use (?:\S+ n?or )?$/i.test(wording.before) &&
        /^\W*(?:n?or \S{1,99}\W*)?$/.test(wording.after)
      ) {
        return [{ kind: "advisory", subject, line, hints, forbids: subject.toLowerCase() }];
      }
      const isChosen = chosenBefore.test(wording.before) || chosenAfter.test(wording.after);
      if (!isChosen || otherUse.test(wording.after)) return [];
      const doubt = strongest(doubtIn(wording), doubtFromAbove(passage));
      const alternatives = offered.test(wording.clauseAfter) ? managersNamedIn(text) : [];
      return [
        { kind: "package_manager", form: "prose", subject, line, hints, doubt, cwd: [], packages: [], alternatives },
      ];
    },
  );
}

const installing = wordSet("install i ci add remove uninstall sync lock");

/** How a command uses the project's package manager, if it does. */
export function managerUseOf([program = "", ...args]: readonly string[]):
  | Pick<ManagerMention, "form" | "packages">
  | undefined {
  if (!nodeManagers.has(program) && !pythonManagers.has(program)) return undefined;
  if (args.some((arg) => ["-g", "--global", "global", "--location=global"].includes(arg))) return undefined;
  const [verb, ...packages] = args.filter((arg) => !arg.startsWith("-"));
  if (verb === undefined) return program === "yarn" && args.length === 0 ? { form: "install", packages } : undefined;
  if (installing.has(verb)) return { form: "install", packages };
  // npm, bun and uv run any project's scripts. The others insist on their own.
  const isTolerant = ["npm", "bun", "uv"].includes(program) || ["dlx", "create", "init", "self"].includes(verb);
  return isTolerant ? undefined : { form: "run", packages: [] };
}
