import { anyWord, pattern } from "../../pattern.ts";
import { token } from "../../reading/inline.ts";
import type { Language } from "./language.ts";

const { path } = token;

export const german: Language = {
  nouns: {
    tests_pass: anyWord`Tests, Testsuite`,
    build_passes: anyWord`Build`,
    typecheck_passes: anyWord`Typprüfung, Typecheck`,
    lint_passes: anyWord`Lint, Linter`,
  },
  passed:
    /(?:laufen|läuft|sind|ist|war(?:en)?) (?:jetzt |wieder )?(?:grün|durch|erfolgreich(?: durch)?|fehlerfrei)|bestehen|bestanden|erfolgreich/,
  all: anyWord`alle, sämtliche`,
  article: anyWord`der, die`,
  phrases: {
    build_passes: anyWord`kompiliert (?:fehlerfrei|ohne Fehler)`,
    bug_fixed: anyWord`(?:Fehler|Bug|Problem) (?:ist |wurde )?(?:jetzt )?behoben`,
    committed: anyWord`committet, eingecheckt`,
    pushed: anyWord`gepusht`,
    tests_added: anyWord`Tests? (?:wurden? )?(?:hinzugefügt|ergänzt)`,
    file_created: pattern`${path} (?:wurde )?(?:erstellt|angelegt)(?=$|[.,]| und)`,
    file_deleted: pattern`(?<!(?:aus|in) )${path} (?:wurde )?gelöscht`,
  },
  unasserted: anyWord`nicht, nichts, nie, kein\w*, sollten?, müss\w+, muss, dürften?, vermutlich, wahrscheinlich, vielleicht, wenn,
    falls, sobald, ob, dass, bitte, werden?, wird, vorher, zuvor, außer, fast, einige, meisten, du, Plan, nächste Schritte, fehl`,
  trouble: anyWord`fehl, fehlgeschlagen\w*, nicht (?:ausgeführt|ausführen|gelaufen)`,
};
