import { derived, type Ecosystem } from "@crossexamine/ecosystems";
import { knownPattern, knownWords, oneOf } from "./words.ts";

export const nameEndings = knownWords(({ packages }) => packages?.endings);
const ending = derived(() => new RegExp(String.raw`(?<=\w{3})\.?${oneOf(nameEndings())}$`));

/** The form that all spellings of a package's name share, without letter case, punctuation or an optional ending. */
export const plainName = (name: string): string =>
  name
    .toLowerCase()
    .replace(ending(), "")
    .replace(/[^a-z\d]/g, "");

const installedAs = derived((all) => {
  const pairs = all.flatMap(({ vocabulary }) => Object.entries(vocabulary?.packages?.installedAs ?? {}));
  return new Map(pairs.map(([product, name]) => [plainName(product), name]));
});

/** A product's name, and the name under which it is installed if that differs. */
export const namesOfPackage = (name: string): string[] => [name, installedAs().get(plainName(name)) ?? []].flat();

const ordinaryWords = knownWords(({ packages }) => packages?.ordinaryWords);
const wellKnown = derived((all) => {
  const owners = new Map<string, Ecosystem[]>();
  for (const ecosystem of all) {
    for (const name of (ecosystem.vocabulary?.packages?.wellKnown ?? []).map(plainName)) {
      owners.set(name, [...(owners.get(name) ?? []), ecosystem]);
    }
  }
  return owners;
});

/** The ecosystems in which this is the name of a well-known package, if there are any. */
export const knownPackage = (name: string): Ecosystem[] | undefined =>
  ordinaryWords().has(name.toLowerCase()) ? undefined : wellKnown().get(plainName(name));

export const rivals = derived((all) => all.flatMap(({ vocabulary }) => vocabulary?.packages?.rivals ?? []));
export const platforms = knownWords(({ packages }) => packages?.platforms);
export const declaringComment = knownPattern(({ packages }) => packages?.declaringComment);

function remover(pattern: () => RegExp): (text: string) => string {
  const everywhere = derived(() => new RegExp(pattern(), "gi"));
  return (text) => text.replace(everywhere(), "");
}

/** A package's name as code spells it. */
export const withoutAffixes = remover(knownPattern(({ packages }) => packages?.affixes));

/** The text without the names of packages that are only named after another. */
export const withoutCompanions = remover(knownPattern(({ packages }) => packages?.companions));
