import { parseEnv } from "node:util";
import { type FileValue, isEnvFile, valuesInFile } from "@crossexamine/core/internal";

/** A name and its value, as YAML, JSON, TOML, INI and most code write them. */
const pair =
  /(?<![\w.-])([\w.-]{1,128})["']?[ \t]{0,16}[:=][ \t]{0,16}(?:"([^"\n]{1,4096})"|'([^'\n]{1,4096})'|([^\s"'(),;]{1,4096})[ \t\r]{0,16}$)/gm;
const loneWord = /^[^\s"'(),;:]{1,4096}(?=\r?$)/gm;

export function pairsIn(path: string, text: string): [name: string, value: string][] {
  if (isEnvFile(path)) return Object.entries(parseEnv(text)).map(([name, value = ""]) => [name, value]);
  const named = [...text.matchAll(pair)].map(([, name = "", ...value]): [string, string] => [name, value.join("")]);
  const lone = (text.match(loneWord) ?? []).filter((word) => !/=[^=]/.test(word));
  // A value with spaces is more often a label, as in a translation of "password", than a secret.
  return [...named.filter(([, value]) => !value.includes(" ")), ...lone.map((word): [string, string] => ["", word])];
}

const urlNames = /:\/\/([\w-]{1,64}):|\/([\w-]{1,64})(?:\?|$)/g;

/** The values to mask in a file that keeps secrets. A password that is also the name of a user or a database is none. */
export function secretsIn(path: string, text: string): FileValue[] {
  const pairs = pairsIn(path, text);
  const names = new Set([
    ...pairs.filter(([name]) => /(?:user|name|db|database)$/i.test(name)).map(([, value]) => value),
    ...pairs.flatMap(([, value]) => [...value.matchAll(urlNames)].map(([, user, database]) => user ?? database)),
  ]);
  return valuesInFile(pairs).filter(({ value }) => !(names.has(value) && /^[A-Za-z_-]+$/.test(value)));
}

/** A shorter line is too likely to stand elsewhere as well. */
const shortestLine = 24;

/** All of a decrypted file is secret, and a log may quote any line of it. */
export function linesIn(path: string, text: string): FileValue[] {
  const lines = isEnvFile(path) ? [] : text.split("\n").map((line) => line.trim());
  return lines
    .filter((line) => line.length >= shortestLine && /\p{L}{3}/u.test(line))
    .map((value) => ({ value, isCertain: false }));
}
