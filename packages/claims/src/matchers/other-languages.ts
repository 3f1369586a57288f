import type { AgentClaimKind, Scope } from "@crossexamine/core";
import { checkClaimKinds } from "@crossexamine/core";
import { everywhere, pattern } from "../pattern.ts";
import { type Prose, spansIn, unmask } from "../reading/inline.ts";
import { fallsShort } from "../reading/numbers.ts";
import { otherLanguageStems } from "../vocabulary/cues.ts";
import { languages } from "../vocabulary/languages/index.ts";
import type { Language } from "../vocabulary/languages/language.ts";
import type { Draft, Matcher } from "./matcher.ts";

const actKinds: AgentClaimKind[] = ["file_created", "file_deleted", "committed", "pushed", "bug_fixed", "tests_added"];
const anyStem = new RegExp(otherLanguageStems, "i");
const clauseBoundary = /[,;，、；。！]|\.$| (?:y|e|et|und|и) |(?<=했고) /;
const marksAndCounts = /[✓\d/:：]|个|件の?|개의?/g;

const grammars = languages.map((language) => ({
  language,
  checks: checkClaimKinds.map((kind) => ({
    kind,
    expression: pattern`^(.*?)(?:${language.nouns[kind]})( [^ ]+(?: [^ ]+)?)??[:：]? ?(${language.passed})(?: ?[(（].*| ✓|!)?$`,
  })),
  whole: pattern`^${language.all}$`,
}));

/** Claims in the languages of `vocabulary/languages`. One word of doubt silences the whole sentence. */
export const matchOtherLanguages: Matcher = (_clauses, { prose, leads }) => {
  if (!anyStem.test(prose.text) || fallsShort(prose.text)) return [];
  return grammars.flatMap((grammar) => {
    const { language } = grammar;
    const matches = [...matchChecks(grammar, prose), ...matchPhrases(language, prose)];
    // "No errors" holds a negation, so doubt is sought only outside the phrases that made claims.
    const rest = matches.reduce((text, { phrase }) => text.replace(phrase, " "), prose.text);
    const isDoubted = language.unasserted.test(rest) || leads.some((lead) => language.unasserted.test(lead.text));
    return isDoubted ? [] : matches.map(({ draft }) => draft);
  });
};

interface Match {
  draft: Draft;
  phrase: string;
}

function matchChecks({ language, checks, whole }: (typeof grammars)[number], prose: Prose): Match[] {
  return prose.text.split(clauseBoundary).flatMap((clause) =>
    checks.flatMap(({ kind, expression }) => {
      const [, before = "", after = "", phrase] = expression.exec(clause.trim()) ?? [];
      if (!phrase) return [];
      const words = `${before}${after}`.replace(marksAndCounts, "").trim();
      let scope: Scope = { breadth: "named", names: [unmask(`${before}${after}`.replace(/ +/g, " ").trim(), prose)] };
      if (whole.test(words)) scope = { breadth: "all" };
      else if (words === (language.article?.exec(words)?.[0] ?? "")) scope = { breadth: "unstated" };
      return [{ draft: { kind, scope }, phrase }];
    }),
  );
}

function matchPhrases({ phrases }: Language, prose: Prose): Match[] {
  return [...checkClaimKinds, ...actKinds].flatMap((kind) => {
    const expression = phrases[kind];
    if (!expression) return [];
    return [...prose.text.matchAll(everywhere(expression))].map(([phrase]) => {
      const [path] = kind.startsWith("file_") ? spansIn(phrase, "path", prose) : [];
      const draft: Draft = actKinds.includes(kind) ? { kind } : { kind, scope: { breadth: "unstated" } };
      return { draft: { ...draft, ...(path && { path }) }, phrase };
    });
  });
}
