import { join } from "node:path";
import type { TestError, TestResult } from "@crossexamine/core";
import * as z from "zod/mini";
import type { Runner } from "../../contract/tests.ts";
import { namePattern, nameSeparator } from "../../runners/names.ts";
import { framesOfStack, locate, parseJson, readOutputFile, tidyMessage } from "../../runners/records.ts";
import { jestCache } from "../caches.ts";
import { observed, settingFor } from "./command.ts";
import { flagsOf, programFor } from "./package.ts";

const JestTest = z.object({
  ancestorTitles: z.array(z.string()),
  title: z.string(),
  status: z.string(),
  failing: z.optional(z.boolean()),
  failureMessages: z.nullish(z.array(z.string())),
});
const JestReport = z.object({
  testResults: z.array(z.object({ message: z.string(), status: z.string(), assertionResults: z.array(JestTest) })),
});

const heading = /^(?:(\w*(?:Error|Exception)\w*)(?: \[\w+\])?: )?([\s\S]*?)(?=\n\s{1,99}at |$)/;
const assertionStart = /^(?:expect|assert)[.(]/;
const timeout = /Exceeded timeout of|Async callback was not invoked/;
const hookFrame = /\b_?callCircusHook\b| for a hook\./;
/** Before version 30, nothing else tells a `test.failing` from a plain test. */
const unexpectedPass = "Failing test passed even though it was supposed to fail";

function errorOf(text: string, root: string): TestError {
  const [, name = "Error", message = ""] = heading.exec(tidyMessage(text)) ?? [];
  const kind = name.includes("Assertion") || assertionStart.test(message) ? "assertion" : "exception";
  return { kind: timeout.test(message) ? "timeout" : kind, name, message, location: locate(framesOfStack(text), root) };
}

function resultOf(test: z.infer<typeof JestTest>, root: string): TestResult {
  const name = [...test.ancestorTitles, test.title].join(nameSeparator);
  const [failure = ""] = test.failureMessages ?? [];
  if (test.failing || failure.includes(unexpectedPass)) return { name, status: "expected_failure" };
  if (test.status !== "failed") return { name, status: test.status === "passed" ? "passed" : "skipped" };
  return { name, status: "failed", phase: hookFrame.test(failure) ? "hook" : "call", error: errorOf(failure, root) };
}

export const jest: Runner = {
  async command(assignment) {
    const { project, test, only, outputDir } = assignment;
    const { file, ownWords, ...setting } = await settingFor(assignment, "jest");
    const argv = [
      ...[programFor(project, test.path, "jest"), ...flagsOf(ownWords, ["--config", "-c", "--env"])],
      ...["--runInBand", "--ci", "--coverage=false", "--watchman=false", "--forceExit"],
      ...["--json", `--outputFile=${join(outputDir, "jest.json")}`],
      ...(only ? [`--testNamePattern=${namePattern(only)}`] : []),
      ...["--runTestsByPath", file],
    ];
    return { ...setting, argv, cache: jestCache() };
  },
  report({ outputDir }, { root }) {
    const files = parseJson(readOutputFile(outputDir, "jest.json"), JestReport)?.testResults;
    const broken = files?.filter(
      ({ status, assertionResults }) => status === "failed" && assertionResults.length === 0,
    );
    return {
      complete: files !== undefined,
      problems: broken?.map(({ message }) => tidyMessage(message.replace(/^.*Test suite failed to run/, ""))) ?? [],
      tests: files?.flatMap(({ assertionResults }) => assertionResults.map((test) => resultOf(test, root))) ?? [],
    };
  },
  observed,
};
