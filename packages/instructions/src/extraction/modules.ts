import { ecosystems } from "@crossexamine/ecosystems";
import type { Passage } from "../markdown/document.ts";
import { isEntry } from "./entries.ts";
import type { ModuleMention } from "./mention.ts";
import { doubtFromAbove, doubtIn, strongest, wordingAt } from "./modality.ts";

const listOfModules = /\b(?:modules?|sub-?projects?|crates|packages|workspaces?)\b/i;
const calledModule = /^ (?:sub-?)?(?:module|project|crate|package)\b/;

/** The modules that a command selects, each with the build tool that reads it. */
export const modulesSelectedBy = (argv: readonly string[]) =>
  ecosystems()
    .flatMap(({ manifests }) => manifests?.modules ?? [])
    .flatMap((build) => build.selectedBy(argv).map((subject) => ({ build, subject })));

/** The tasks that a command asks of a build tool. */
export const buildTasksCalledBy = (argv: readonly string[]) =>
  ecosystems()
    .flatMap(({ manifests }) => manifests?.modules ?? [])
    .flatMap(({ tasks }) => tasks?.calledBy(argv).map((subject) => ({ tasks, subject })) ?? []);

/** The names that a passage calls modules, or lists under a heading that does. */
export function modulesIn(passage: Passage): ModuleMention[] {
  const { text, headings, leadIns, hints } = passage;
  const isInList = [headings.at(-1) ?? "", ...leadIns].some((above) => listOfModules.test(above));
  return passage.tokens.flatMap((token, position): ModuleMention[] => {
    const subject = token.type === "link" ? undefined : /^(:?[a-z][\w.-]*\w(?::[\w-]+)*):?$/.exec(token.value)?.[1];
    if (subject === undefined) return [];
    const isListed =
      isInList &&
      position === 0 &&
      isEntry(passage, token, subject) &&
      /^`?:?[\w:.-]+`?(?::| [-–—|(])/.test(text.replace(/^\| ?/, ""));
    if (!isListed && (token.type !== "code" || !calledModule.test(text.slice(token.end, token.end + 20)))) return [];
    const doubt = strongest(doubtIn(wordingAt(passage, token.start, token.end)), doubtFromAbove(passage));
    return [{ kind: "module_exists", subject, line: token.line, hints, doubt, cwd: [] }];
  });
}
