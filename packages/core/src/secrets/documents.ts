import { isPlaceholder, isSecretPair, type Spare, secretNameEnding } from "./names.ts";
import { masked } from "./shapes.ts";

// Each pattern has three groups: the name, what lies between it and the value, and the value.
const named = [
  // An XML element.
  String.raw`(<[\w:.-]{0,64}?${secretNameEnding})((?: [^<>\n]{0,128})?(?<!/)>\s{0,32}(?:<!\[CDATA\[)?)([^<\s][^<\n]{0,511}?)(?=(?:\]\]>)?\s{0,32}</[\w:.-]{0,64}${secretNameEnding}>)`,
  // A name and a value side by side, as XML's attributes or in a list of a container's variables.
  String.raw`(${secretNameEnding})(["'] {1,8}value=["'])([^"'\n]{1,512})`,
  String.raw`(name: ["']?\w{0,64}?${secretNameEnding})(["']?\r?\n {1,32}value: ["']?)([^"'\s]{1,512})`,
].map((source) => new RegExp(source, "gi"));

const netrcField = String.raw`(?:login|account|port)\s{1,32}\S{1,128}\s{1,32}`;
const netrcStart = String.raw`(?:machine\s{1,32}[\w-]{1,63}\.\S{1,255}\s{1,32}|(?:machine\s{1,32}\S{1,255}|default)\s{1,32}${netrcField})`;

// Each pattern has two groups: what comes before the password, and the password.
const positional = [
  new RegExp(String.raw`(\b${netrcStart}(?:${netrcField}){0,2}password\s{1,32}"?)([^\s"\\]{1,256})`, "g"),
  // A line of a pgpass file.
  /(^[\w.*-]{1,255}:(?:\d{4,5}|\*):[A-Za-z*][\w-]{0,63}:[A-Za-z*][\w.@-]{0,63}:)(\S{1,256})$/gm,
  // A connection string, and SQL.
  /(; ?Pwd=)([^;\s"']{1,256})/gi,
  /(\b(?:identified (?:with \w{1,32} )?by|(?:user|role) \S{1,64}(?: [a-z]{1,16}){0,6} password) {1,4}')([^'\n]{1,256})/gi,
];

// Most texts lack these, and are spared compiling the longer patterns.
const namedCue = /<\/|value[=:]/i;
const positionalCue = /password|pwd=|identified |:(?:\d{4,5}|\*):/i;

/** Masks the passwords that their place in a file's format gives away. */
export function maskDocuments(text: string, spare: Spare): string {
  const hideNamed = (whole: string, name: string, between: string, value: string) =>
    isSecretPair(name, value) && !spare(value) ? name + between + masked : whole;
  const hide = (whole: string, start: string, value: string) =>
    isPlaceholder(value) || spare(value) ? whole : start + masked;
  const rest = (namedCue.test(text) ? named : []).reduce((result, pattern) => result.replace(pattern, hideNamed), text);
  return (positionalCue.test(text) ? positional : []).reduce((result, pattern) => result.replace(pattern, hide), rest);
}
