import {
  isPlaceholder,
  isSecretPair,
  looksGenerated,
  mixesLettersAndDigits,
  secretNameEnding,
} from "./secret-names.ts";
import { alternatives, masked } from "./secret-shapes.ts";

const gap = String.raw`[ \t]{0,16}`;
/** Quotes are escaped where JSON is printed inside JSON. */
const quote = String.raw`\\?["']`;
const operator = alternatives(/:=/, /=>/, /=(?![=~>])/, /:(?![:=])/);
const assigned = String.raw`(?:${quote})?\]?${gap}${operator}${gap}`;
const quotedValue = alternatives(/"(?:[^"\\\n]|\\.){0,512}"/, /'[^'\n]{0,512}'/, /\\"[^"\\\n]{0,512}\\"/);
const bareValue = String.raw`[^\s\p{Cc}"'\x60,;&()[\]{}<>\\]+[([]?`;
const value = `(?:(${quotedValue})|(${bareValue}))`;

const assignment = new RegExp(`(${secretNameEnding})(${assigned})${value}`, "giu");
const flag = new RegExp(`(--[a-z-]{0,32}${secretNameEnding})( {1,4})(?!-)${value}`, "giu");

const urlCredentials = /(:\/\/)([^\s/:@"'<>]{0,256})(?::([^\s/"'<>]{1,512}))?@/g;
const curlUser = /(\bcurl\b[^\n]{0,256}? (?:-u|--user)[ =]["']?[^\s:"']{1,128}:)([^\s"']+)/g;
const scheme = "(?:Bearer|Basic|Token|Bot|ApiKey|Negotiate|NTLM)";
const authorization = new RegExp(
  String.raw`(authorization${assigned}(?:${quote})?(${scheme} {1,4})?)([\w.~+/=:-]+)`,
  "gi",
);
const bearer = /(\bBearer )([\w.~+/=-]+)/g;
const cookieHeader = /(\bcookie: {0,4})([\w.-]{1,64}=[^\n"'\\]+)/gi;

const callOrIndex = /[([]$/;
const memberAccess = /^[A-Za-z_$][\w$]*(?:[?!]?\.[A-Za-z_$][\w$]*){1,8}!?$/;

/** Unquoted, `password=hunter` is data while `password = input` and `password: string` are code. */
function isLiteral(name: string, separator: string, bare: string): boolean {
  if (callOrIndex.test(bare)) return false;
  if (memberAccess.test(bare)) return looksGenerated(bare);
  if (separator === "=") return !bare.toLowerCase().endsWith(name.toLowerCase());
  return bare.length >= 6 && mixesLettersAndDigits(bare);
}

function maskAssigned(whole: string, name: string, separator: string, quoted?: string, bare = ""): string {
  if (quoted === undefined) {
    return isSecretPair(name, bare) && isLiteral(name, separator, bare) ? name + separator + masked : whole;
  }
  const mark = quoted.slice(0, quoted.startsWith("\\") ? 2 : 1);
  const content = quoted.slice(mark.length, -mark.length);
  return name + separator + mark + (isSecretPair(name, content) ? masked : maskAssignments(content)) + mark;
}

const maskAssignments = (text: string): string => text.replace(assignment, maskAssigned).replace(flag, maskAssigned);

function maskUrl(whole: string, slashes: string, user: string, password?: string): string {
  const shownUser = looksGenerated(user) ? masked : user;
  if (password === undefined) return `${slashes}${shownUser}@`;
  return isPlaceholder(password) && shownUser === user ? whole : `${slashes}${shownUser}:${masked}@`;
}

function maskAuthorization(whole: string, header: string, namedScheme: string | undefined, credential: string): string {
  const isProse = /^[A-Z]?[a-z]{1,14}\.?$/.test(credential);
  const isSecret = namedScheme ? !isProse && !isPlaceholder(credential) : looksGenerated(credential);
  return isSecret ? header + masked : whole;
}

/** Masks the secrets that only their surroundings give away: a header, a URL, an assignment or a flag. */
export function maskContexts(text: string): string {
  const outsideAssignments = text
    .replace(urlCredentials, maskUrl)
    .replace(curlUser, (whole, start, password) => (isPlaceholder(password) ? whole : start + masked))
    .replace(authorization, maskAuthorization)
    .replace(bearer, (whole, start, token) => (looksGenerated(token) ? start + masked : whole))
    .replace(cookieHeader, `$1${masked}`);
  return maskAssignments(outsideAssignments);
}
