import { alternatives } from "./shapes.ts";

/** Whatever is assigned to a name that ends like this is a secret. */
const certainEnding = alternatives(
  /pass(?:word|wd|phrase|code)/,
  /(?:db|pg|mysql|redis|smtp|mail|ftp|ssh|user|admin|root|auth|store|key|default)[_-]?(?:pass|pwd?)/,
  /rediscli_auth/,
  /secret(?:[_-]?key(?:[_-]?base)?)?/,
  /(?:api|access|private|account|signing|encryption|master|license)[_-]?key/,
  /(?:api|access|auth|refresh|session|bearer|bot|private)[_-]?token/,
);

/** Parsers have tokens and maps have keys, so these hold a secret only if the value looks like one. */
const possibleEnding = alternatives(
  /token/,
  /credentials?/,
  /[_-]key/,
  /[_-]auth/,
  /[_-]pat/,
  /pwd/,
  /[?&]sig/,
  /-signature/,
);

export const secretNameEnding = `(?:${certainEnding}|${possibleEnding})`;

const certainName = new RegExp(`${certainEnding}$`, "i");
const possibleName = new RegExp(`${possibleEnding}$`, "i");

export const isSecretName = (name: string): boolean => certainName.test(name) || possibleName.test(name);

const keyword = /^(?:true|false|null|nil|none|undefined|yes|no|on|off|string|required|optional|redacted)$/i;
const reference = /^(?:\$(?:[{(]|$)|\$[A-Z_]+\d?$|\$[a-z_]+$|[{<]|%[sv(]|\[(?:masked|REDACTED)\])/;
const blankedOut = /^[*.x…•_-]*$/i;
const filePath = /^(?:~|\.{1,2})?\/(?:[a-z0-9._-]+|Users)(?:\/|$)/;

/** The value stands for a secret, or says where one is, and is none itself. */
export const isPlaceholder = (value: string): boolean =>
  [keyword, reference, blankedOut, filePath].some((pattern) => pattern.test(value));

/** Says of a value that stands where a secret would that it is to be left as it is. */
export type Spare = (value: string) => boolean;

export const mixesLettersAndDigits = (value: string): boolean => /\d/.test(value) && /[A-Za-z]/.test(value);

export function looksGenerated(value: string): boolean {
  if (value.length < 16 || /\s/.test(value)) return false;
  const pieces = value.split(/[^A-Za-z0-9]/);
  return pieces.some((piece) => piece.length >= 8 && /\d[A-Za-z]/.test(piece));
}

/** Whether a literal value is a secret, given the name that it is assigned to. */
export function isSecretPair(name: string, value: string): boolean {
  if (isPlaceholder(value)) return false;
  return certainName.test(name) || (possibleName.test(name) && looksGenerated(value));
}
