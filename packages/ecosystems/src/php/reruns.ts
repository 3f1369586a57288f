import { isAbsolute, join, normalize } from "node:path";
import { isWithin } from "@crossexamine/core";
import { escapeRegExp } from "@crossexamine/core/internal";
import { words } from "../commands/arguments.ts";
import type { FailingTest, Reruns, RerunTool } from "../contract/reruns.ts";
import { statOf } from "../host/disk.ts";
import { every, withoutFlags } from "../reruns/arguments.ts";
import { nameSeparator } from "../runners/names.ts";
import { stoppingFlags } from "./commands.ts";

/** A few tests would miss a threshold, and gain nothing from further processes. */
const narrowed = (args: readonly string[], filter: string) => [
  ...withoutFlags(args, words("--filter --min --processes"), [...stoppingFlags, ...words("--coverage --parallel -p")]),
  `--filter=${filter}`,
];

function keepGoing(args: readonly string[]): string[] | undefined {
  const patient = withoutFlags(args, [], stoppingFlags);
  return patient.length < args.length ? patient : undefined;
}

function narrowToMethods(args: readonly string[], tests: readonly FailingTest[]): string[] | undefined {
  const methods = every(tests, "name")?.map((name) => /^[\w\\]+::\w+/.exec(name)?.[0]);
  if (!methods?.every((method) => method !== undefined)) return undefined;
  return narrowed(args, `/^(?:${[...new Set(methods)].map(escapeRegExp).join("|")})\\b/`);
}

/** Pest prints a method's name as a sentence, and may cut it short, so only the words are looked for. */
function narrowToTitles(args: readonly string[], tests: readonly FailingTest[]): string[] | undefined {
  const patterns = every(tests, "name")?.map((name) => {
    const [className = "", ...title] = name.replace(/ with (?:\(|data ?set ).*|\S{0,99}…$/, "").split(nameSeparator);
    return [className.split("\\").at(-1), ...(title.join(" ").match(/[A-Za-z\d]+/g) ?? [])].join(".*");
  });
  return patterns?.every((pattern) => /^[\w.*]+$/.test(pattern))
    ? narrowed(args, `/${[...new Set(patterns)].join("|")}/i`)
    : undefined;
}

const tools: RerunTool[] = [
  { commands: ["phpunit", "phpunit.phar", "simple-phpunit"], name: "phpunit", narrow: narrowToMethods, keepGoing },
  { commands: ["pest", "artisan test"], name: "pest", narrow: narrowToTitles, keepGoing },
];

const notIncluded = /\b(?:include|require)(?:_once)?\(([^()]{1,500})\): failed to open stream: no such file/i;

/** A relative path is looked for along PHP's include path, which is not known here. */
function placesOfMissing(line: string, folders: readonly string[]): string[] | undefined {
  const path = normalize(notIncluded.exec(line)?.[1] ?? "");
  const isOwn = (folder: string) => isWithin(path, folder) && statOf(join(folder, "composer.json"));
  return isAbsolute(path) && folders.some(isOwn) ? [path] : undefined;
}

export const reruns: Reruns = {
  placesOfMissing,
  tools,
  taskPrograms: { composer: "vendor/bin" },
  conditionalSkip: {
    words: ["markTestSkipped", "equires", "skip"],
    pattern: /\bmarkTestSkipped\(|#\[Requires|@requires\b|->skip(?:On\w+|Locally)?\(/,
  },
};
