import { escapeRegExp } from "@crossexamine/core/internal";
import { derived } from "../catalogue.ts";
import { sourceExtensions } from "../files/kinds.ts";

const MAX_MESSAGE = 400;

const temporaryRoot = /(?<![\w.>-])(?:\/private)?(?:\/var\/folders|(?:\/var)?\/tmp)/;
const temporaryPath = new RegExp(`${temporaryRoot.source}(?:/[^\\s/'"\`:,()[\\]]+)+`, "g");
const plainFileName = /\/tmp\/.+(\/[\w.-]+\.[a-z]{1,5})$|\/T\/.+(\/[\w.-]+\.[a-z]{1,5})$/;

/** A time on the full minute is more likely a test's own value than the clock's. */
const timestamp = /\b\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:(?!00(?:\.0+)?(?![.\d]))\d\d(?:[.,]\d+)?/g;
const measuredTime = /\b\d+\.\d+ ?(?:[nµμm]?s|seconds)\b|(?<=\b(?:after|took|in) |\()\d+ ?m?s\b/g;
const localPort = /(?<=(?:localhost|127\.0\.0\.1|0\.0\.0\.0|::1?\]?):|\bport[ =:] ?|'127\.0\.0\.1', )\d{4,5}\b/g;
const sourcePosition = () =>
  new RegExp(`(?<=\\.(?:${sourceExtensions().map(escapeRegExp).join("|")}))(?::\\d+){1,2}|,? line \\d+`, "g");

const shifting = derived((): [RegExp, string][] => [
  [timestamp, "<time>"],
  [measuredTime, "<duration>"],
  [localPort, "<port>"],
  [sourcePosition(), ""],
  [/\b0x[\da-f]{9,16}\b|(?<=[A-Za-z;]@)[\da-f]{6,8}\b/g, "<address>"],
  [/\b[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[\da-f]{4}-[\da-f]{12}\b/g, "<uuid>"],
  [/(?<=\b(?:pid|PID|goroutine)[ =:] ?)\d+/g, "<id>"],
]);

/** Keeps a file's own name, which tells two failures apart, and drops the random folders above it. */
export function withoutTemporaryPaths(text: string): string {
  return text.replace(temporaryPath, (path) => `<tmp>${plainFileName.exec(path)?.slice(1).join("") ?? ""}`);
}

/** The message without whatever differs between two runs of the same failure. */
export function stableMessage(message: string): string {
  let text = withoutTemporaryPaths(message.replace(/[ \t\u00a0]+/g, " "));
  for (const [shifts, placeholder] of shifting()) text = text.replace(shifts, placeholder);
  return text.length > MAX_MESSAGE ? `${text.slice(0, MAX_MESSAGE)}… #${digest(text)}` : text;
}

/** Stands for the part that was cut off, so that long values that differ only there still compare unequal. */
function digest(text: string): string {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) >>> 0;
  return hash.toString(36);
}
