import { anyOf } from "@crossexamine/core/internal";
import { derived, type ManagerUse } from "@crossexamine/ecosystems";
import { managerNamed, managers } from "../known/manifests.ts";
import { oneOf } from "../known/words.ts";
import type { Passage } from "../markdown/document.ts";
import { unique } from "../text.ts";
import type { AdviceMention, ManagerMention } from "./mention.ts";
import { doubtFromAbove, doubtIn, strongest, wordingAt } from "./modality.ts";

const managerName = derived(() => {
  const name = oneOf(managers().map((each) => each.name));
  return new RegExp(String.raw`(?<![\w./@-])\x60?(${name})(?:@[\d.x]+)?\x60?(?![\w/-]|\.\w)`, "gi");
});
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
/** To use a manager's packages or its APIs, or to publish with it, is not to choose it as the project's manager. */
const otherUse = anyOf(
  /^\s*(?:registry|packages?\b(?! manage)|modules?|scripts?|librar|tokens?|provenance|trusted|tags?|APIs?|runtime|['’]s)/,
  /^.{0,40}\b(?:publish\w*|global\w*|runtime|bundl\w+|to run|test runner)\b/,
);

/** Every manager that a text names. */
export const managersNamedIn = (text: string): string[] =>
  unique([...text.matchAll(managerName())].map(([, name = ""]) => name.toLowerCase()));

const offered = /\bor\b|\/|\beither\b|\balso\b|\balternativ|或|または|또는/i;

export function managersIn(passage: Passage): (ManagerMention | AdviceMention)[] {
  const { text, hints, tokens } = passage;
  return [...text.matchAll(managerName())].flatMap<ManagerMention | AdviceMention>(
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

/** How a command uses the project's package manager, if it does. */
export const managerUseOf = ([program = "", ...args]: readonly string[]): ManagerUse | undefined =>
  managerNamed(program)?.readUse(args);
