import { skimLikeC } from "../../syntax/like-c.ts";

/** A test, or a function that prepares for tests, in the text of a file. */
export interface Body {
  name: string;
  /** The offset after its opening brace. */
  start: number;
  /** Code of the project's tests may run before or after it. */
  hasFixture?: boolean;
}

export interface TestProgram {
  framework: "googletest" | "catch" | "unity" | "none";
  tests: Body[];
  /** Without a known framework, `main` is the one test, and only names tell what it runs to set itself up. */
  hooks: Body[];
}

const googleTest = /\b(?:GTEST_|TYPED_)?TEST(_[FP])?\s{0,9}\(\s{0,99}(\w+),\s{0,99}(\w+)\s{0,99}\)\s{0,99}\{/g;
const catchTest =
  /\b(?:TEST_CASE(?:_METHOD|_FIXTURE)?|SCENARIO)\s{0,9}\(\s{0,99}([\w:]+,\s{0,99})?"([^"\\\n]+)"[^{};]{0,500}\{/g;
const definition = /\b(\w{1,200})\s{0,9}\([\w\s,*[\]]{0,200}\)\s{0,99}\{/g;

/** The tests in a file, by the framework that it uses. */
export function readTestProgram(source: string): TestProgram {
  const { uncommented: text } = skimLikeC(source, undefined);
  const bodies = (form: RegExp, describe: (match: RegExpExecArray) => Omit<Body, "start">) =>
    [...text.matchAll(form)].map((match) => ({ ...describe(match), start: match.index + match[0].length }));

  const ofGoogle = bodies(googleTest, ([whole, kind, suite, name]) => ({
    name: `${suite}.${name}`,
    hasFixture: kind !== undefined || whole.startsWith("TYPED"),
  }));
  if (ofGoogle.length > 0) return { framework: "googletest", tests: ofGoogle, hooks: [] };

  const ofCatch = bodies(catchTest, ([, fixture, name = ""]) => ({ name, hasFixture: fixture !== undefined }));
  if (ofCatch.length > 0) return { framework: "catch", tests: ofCatch, hooks: [] };

  const functions = bodies(definition, ([, name = ""]) => ({ name, hasFixture: true }));
  const started = /\bUNITY_BEGIN\b|\bUnityBegin\b/.test(text) ? [...text.matchAll(/\bRUN_TEST\((\w+)/g)] : [];
  const ofUnity = functions.filter(({ name }) => started.some(([, each]) => each === name));
  if (ofUnity.length > 0) return { framework: "unity", tests: ofUnity, hooks: [] };

  return {
    framework: "none",
    tests: functions.filter(({ name }) => name === "main"),
    hooks: functions.filter(({ name }) => /set_?up|tear_?down/i.test(name)),
  };
}
