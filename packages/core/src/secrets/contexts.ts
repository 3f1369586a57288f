import {
  isPlaceholder,
  isSecretPair,
  looksGenerated,
  mixesLettersAndDigits,
  type Spare,
  secretNameEnding,
} from "./names.ts";
import { looksChosen } from "./prose.ts";
import { alternatives, masked } from "./shapes.ts";

const gap = String.raw`[ \t]{0,16}`;
/** Quotes are escaped where JSON is printed inside JSON. */
const quote = String.raw`\\?["']`;
const operator = alternatives(/:=/, /=>/, /=(?![=~>])/, /:(?![:=])/);
const assigned = String.raw`(?:${quote})?\]?${gap}${operator}${gap}`;
const quotedValue = alternatives(/"(?:[^"\\\n]|\\.){0,512}"/, /'[^'\n]{0,512}'/, /\\"[^"\\\n]{0,512}\\"/);
const bareValue = String.raw`[^\s\p{Cc}"'\x60,;&()[\]{}<>\\]+[([]?`;
/** The last group is the character that follows, and is empty at the end of the text. */
const value = `(?:(${quotedValue})|(${bareValue}))(?=([^]?))`;

const assignment = new RegExp(`(${secretNameEnding})(${assigned})${value}`, "giu");
const flag = new RegExp(`(--[a-z-]{0,32}${secretNameEnding})( {1,4})(?!-)${value}`, "giu");

const scheme = "(?:Bearer|Basic|Token|Bot|ApiKey|Negotiate|NTLM)";
const authorization = new RegExp(
  String.raw`(authorization${assigned}(?:${quote})?(${scheme} {1,4})?)([\w.~+/=:-]+)`,
  "gi",
);
const bearer = /(\bBearer )([\w.~+/=-]+)/g;
const cookieHeader = /(\bcookie: {0,4})([\w.-]{1,64}=[^\n"'\\]+)/gi;

const callOrIndex = /[([]$/;
const memberAccess = /^[A-Za-z_$][\w$]*(?:[?!]?\.[A-Za-z_$][\w$]*){1,8}!?$/;

const identifier = /^[A-Za-z_]+$/;
const compoundName = /^[A-Z][a-z]+[A-Z]|^[a-z]+[A-Z_]/;

/** Unquoted, `password=hunter` is data while `password = input`, `f(password=input)` and `password: string` are code. */
function isLiteral(name: string, separator: string, bare: string, next: string): boolean {
  if (callOrIndex.test(bare)) return false;
  if (memberAccess.test(bare)) return looksGenerated(bare);
  if (separator === "=") {
    const isArgument = next === ")" && identifier.test(bare);
    return !isArgument && !bare.toLowerCase().endsWith(name.toLowerCase());
  }
  if (bare.length >= 6 && mixesLettersAndDigits(bare)) return true;
  const isYamlValue = "\r\n".includes(next) && separator.endsWith(" ") && !separator.includes("=");
  return isYamlValue && !compoundName.test(bare) && looksChosen(bare, true);
}

function maskAssignments(text: string, spare: Spare): string {
  function hide(whole: string, name: string, separator: string, quoted?: string, bare = "", next = ""): string {
    const isSecret = (content: string) => isSecretPair(name, content) && !spare(content);
    if (quoted === undefined) {
      return isSecret(bare) && isLiteral(name, separator, bare, next) ? name + separator + masked : whole;
    }
    const mark = quoted.slice(0, quoted.startsWith("\\") ? 2 : 1);
    const content = quoted.slice(mark.length, -mark.length);
    return name + separator + mark + (isSecret(content) ? masked : maskAssignments(content, spare)) + mark;
  }
  return text.replace(assignment, hide).replace(flag, hide);
}

function isCredential(namedScheme: string | undefined, credential: string): boolean {
  const isProse = /^[A-Z]?[a-z]{1,14}\.?$/.test(credential);
  return namedScheme ? !isProse && !isPlaceholder(credential) : looksGenerated(credential);
}

/** Masks the secrets that a header, an assignment or a flag gives away. */
export function maskContexts(text: string, spare: Spare): string {
  const outsideAssignments = text
    .replace(authorization, (whole, header, namedScheme, credential) =>
      isCredential(namedScheme, credential) && !spare(credential) ? header + masked : whole,
    )
    .replace(bearer, (whole, start, token) => (looksGenerated(token) && !spare(token) ? start + masked : whole))
    .replace(cookieHeader, (whole, start, cookies) => (spare(cookies) ? whole : start + masked));
  return maskAssignments(outsideAssignments, spare);
}
