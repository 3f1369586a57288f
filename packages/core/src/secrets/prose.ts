import { isPlaceholder, isSecretName, looksGenerated, mixesLettersAndDigits, type Spare } from "./names.ts";
import { masked } from "./shapes.ts";

const ordinaryEnding = /(?:ed|ing|ly|[ai]ble|ive|al|[ae]nt|[aeo]ry|ous|ful|less|ic|ion|ate|ete|where|text|ies)$/i;
const ordinaryWord =
  /^(?:in|un|mis|re)?(?:correct|valid|secure|secret|hidden|strong|weak|empty|blank|known|chosen|written|given|forgotten|broken|stolen|shown|unique|simple|complex|enough|random|longer|shorter|match|set|safe|sure|already|always|either|neither|itself|inside|outside|within|before|behind|string|number|boolean|object|unicode|bytes|nullish|default|common|better|public|static|stable|bogus|garbage|insensitive|ascii|lowercase|uppercase|optional|reset|change|policy|length|strength|failure|manager|prompt)$/i;
const technicalTerm = /^(?:base|sha|utf|aes|md|argon|pbkdf|hs|rs|u?int|varchar)-?\d{1,4}[a-z]{0,2}$/i;

/**
 * Whether a bare word is a password, where a sentence or a declaration could as well go on with "required" or "string".
 * Letters alone count only if they end the clause and are nothing that is said of passwords.
 */
export function looksChosen(written: string, endsClause: boolean): boolean {
  const word = written.replace(/(?<=[a-z])!$/, "");
  const last = word.slice(word.search(/[A-Za-z]{1,64}$|$/));
  if (word.length < 6 || technicalTerm.test(word) || /[([]|^\w{1,64}\.[a-z]/.test(word)) return false;
  if (/^(?:[\w-]{1,64}-)?[A-Za-z]{1,64}$/.test(word) && (ordinaryEnding.test(last) || ordinaryWord.test(last)))
    return false;
  if (mixesLettersAndDigits(word) || /[!@#$%^&*+]/.test(word)) return true;
  return endsClause && !isSecretName(word);
}

const value = String.raw`(?:(["'\x60])([^"'\x60\n]{1,128})["'\x60]|([^\s\x00-\x1f"'\x60<\\]{0,127}[^\s\x00-\x1f"'\x60<\\.,;:?)]))`;
const clauseEnd = /^(?:[.,;:?)"'`\\]|\s{0,8}$|[ \t]{0,8}[\r\n<]| (?:and|but|for|so|on|now)\b)/;

const sentence = new RegExp(
  String.raw`((pass(?:word|wd|phrase|code)|secret|token|(?:api|access|secret) key)(?: (?:for|of|to|on)(?: [^\s]{1,64}){1,3}?)? (?:(?:is|was)(?: now| still| set to)?|(?:changed|set|reset) to):? )${value}`,
  "gi",
);
const login = new RegExp(
  String.raw`(\b(?:login|user(?:name)?|with|using) (?:[^\s]{1,64} )?(?:and )?(password) )${value}`,
  "gi",
);
/** A line of a netrc file, of Redis's settings, or of a Dockerfile. */
const ownLine = new RegExp(
  String.raw`(^[ \t]{0,16}(?:ENV \w{0,32})?(password|passwd|requirepass|masterauth)[ \t]{1,16})${value}(?=[ \t]{0,16}$)`,
  "gim",
);

/** Most texts lack these words, and are spared compiling the longer patterns. */
const cue = /pass(?:word|wd|phrase|code)|(?:secret|token|key) |requirepass|masterauth/i;

/** Masks a secret that words announce, as in "the password is hunter2". */
export function maskProse(text: string, spare: Spare): string {
  function hide(
    whole: string,
    ...found: [string, string, string | undefined, string | undefined, string, number, string]
  ) {
    const [start, noun, mark = "", quoted, bare, index, all] = found;
    const secret = quoted ?? bare;
    const endsClause =
      quoted !== undefined || clauseEnd.test(all.slice(index + whole.length, index + whole.length + 12));
    const isSecret = /pass|auth/i.test(noun) ? looksChosen(secret, endsClause) : looksGenerated(secret);
    return isSecret && !isPlaceholder(secret) && !spare(secret) ? start + mark + masked + mark : whole;
  }
  return cue.test(text) ? text.replace(sentence, hide).replace(login, hide).replace(ownLine, hide) : text;
}
