import { posix } from "node:path";
import type { TestError, TestResult } from "@crossexamine/core";
import type { Assignment, TestFile } from "../../contract/tests.ts";
import { missingNames } from "../../files/kinds.ts";
import { missesModule } from "../../output/causes.ts";
import { causeOf } from "../../output/explain.ts";
import type { JUnitCase } from "../../output/junit.ts";
import { nameSeparator } from "../names.ts";
import { tidyMessage } from "../records.ts";
import { failedInSetUp } from "./set-up.ts";

type Fault = NonNullable<JUnitCase["fault"]>;

/** `PATH:12`, `PATH:line 12`, `PATH, line 12`, `PATH", line 12`, `PATH line 12` and `PATH 12:3`. */
const place = /(?<![\w./@-])([\w./@-]{1,300}\.\w{1,8})(?::|:line |"?,? line | (?=\d{1,7}:\d))(\d{1,7})/g;

const isSameFile = (printed: string, path: string) => {
  const given = `/${printed.replace(/^\.\//, "")}`;
  return given.endsWith(`/${path}`) || `/${path}`.endsWith(given);
};

/** The places in the project that a fault names, in its own order. A path may be absolute, or lack its first folders. */
function placesIn({ message, text }: Fault, { project, test }: Assignment): NonNullable<TestError["location"]>[] {
  const printed = [...`${text}\n${message}`.matchAll(place)].slice(0, 200);
  const names = new Set(printed.map(([, path = ""]) => posix.basename(path)));
  const paths = [test.path, ...project.paths].filter((path) => names.has(posix.basename(path)));
  return printed.flatMap(([, given = "", line]) => {
    const path = paths.find((each) => isSameFile(given, each));
    return path ? { path, line: Number(line) } : [];
  });
}

/** Many runners call every fault a `failure`, so its words count for more than its element. */
function kindOf({ element, type }: Fault, message: string): TestError["kind"] {
  const causes = [type, message].map(causeOf);
  if (causes.includes("timeout") || /timeout/i.test(type)) return "timeout";
  if (missingNames(message).length > 0 || missesModule(message)) return "exception";
  if (causes.includes("assertion") || /assert|expect/i.test(type)) return "assertion";
  return /error$/i.test(element) || /(?:Error|Exception)$/.test(type) ? "exception" : "assertion";
}

const letters = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** Whether a test file spells the name, as a string or as a function. A runner may add groups and parameters to it. */
function spells(content: string, name: string): boolean {
  const bare = name.replace(/[([].*/s, "").trim();
  const parts = bare.split(/[\s./]+|::/);
  const endings = parts.map((_, from) => letters(parts.slice(from).join(""))).filter(Boolean);
  const strings = content.match(/"[^"\n]{1,300}"|'[^'\n]{1,300}'|`[^`\n]{1,300}`/g) ?? [];
  const functions = /\s/.test(bare) ? [] : (content.match(/\b\w{1,300}(?= ?\()/g) ?? []);
  return [...strings, ...functions].some((each) => endings.includes(letters(each)));
}

/** Whether the report places the test in the file, or says nothing of its place and the file has its name. */
function isOfFile({ name, className, suites, file }: JUnitCase, { path, content }: TestFile): boolean {
  const extension = posix.extname(path);
  const owners = [className, ...suites].map((owner) => owner.replace(/:\d{1,7}$/, ""));
  const files = [file, ...owners.filter((owner) => extension !== "" && owner.endsWith(extension))].filter(Boolean);
  if (files.length > 0) return files.some((each) => isSameFile(each, path));
  const stem = letters(posix.basename(path, extension));
  return owners.some((owner) => letters(owner.split(/[./]/).at(-1) ?? "") === stem) || spells(content, name);
}

export function resultOf(testCase: JUnitCase, assignment: Assignment): TestResult {
  const { className, status, fault } = testCase;
  const groups = className === "" ? testCase.suites : [className];
  const name = [...groups.filter((group) => group !== testCase.name), testCase.name]
    .filter(Boolean)
    .join(nameSeparator);
  const result = { name, status, ...(!isOfFile(testCase, assignment.test) && { isOfOtherFile: true }) };
  if (!fault) return result;

  const places = placesIn(fault, assignment);
  const lines = places.flatMap(({ path, line }) => (path === assignment.test.path ? line : []));
  const message = tidyMessage(fault.message || fault.text);
  return {
    ...result,
    phase: failedInSetUp(testCase, lines, assignment.test.content) ? "hook" : "call",
    error: { kind: kindOf(fault, message), name: fault.type || fault.element, message, location: places[0] },
  };
}
