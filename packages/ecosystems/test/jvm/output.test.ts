import { expect, test } from "vitest";
import { narrowCheck, readOutput } from "../../src/index.ts";
import { sample } from "./samples.ts";

const read = (name) => readOutput(sample(name));
const causes = ({ failures }) => Object.fromEntries(failures.map(({ name, cause }) => [name, cause]));
const fromRecap = (name) => readOutput(sample(name).slice(sample(name).indexOf("[ERROR] Failures:")));

test.each([
  ["maven-modules-pass", "test passed, test passed, build passed"],
  ["maven-modules-fail", "test passed, test failed"],
  ["maven-quiet-fail", "test failed"],
  ["maven-skipped", "test empty, build passed"],
  ["maven-no-tests", "test empty, build passed"],
  ["maven-verify-lint-fail", "test passed, test passed, lint failed"],
  ["maven-compile-fail", "build failed, typecheck failed, test failed"],
  ["gradle-modules-pass", "test passed, build passed"],
  ["gradle-up-to-date", "test passed, build passed"],
  ["gradle-no-source", "test empty, build passed"],
  ["gradle-full-fail", "test failed"],
  ["gradle-quiet-fail", "test failed"],
  ["gradle-check-lint-fail", "lint failed"],
  ["gradle-compile-fail", "build failed, typecheck failed, test failed"],
])("%s says: %s", (name, said) => {
  const { summaries, obstacles } = read(name);
  expect(summaries.map(({ kind, outcome }) => `${kind} ${outcome}`).join(", ")).toBe(said);
  expect(obstacles).toEqual([]);
});

test("Maven tells assertions, exceptions and timeouts apart, in old and new Surefire", () => {
  const shared = {
    SetUpAllTest: "error",
    "SetUpTest > works": "error",
    "CartTest > sharesAmongNobody": "error",
    "CartTest > waits": "timeout",
    "CartTest > multiplies": "assertion",
  };
  expect(causes(read("maven-junit4-fail"))).toMatchObject(shared);
  expect(causes(read("maven-junit5-fail"))).toEqual({
    ...shared,
    "CartTest > doubles[2]": "assertion",
    "CartTest > Empty > costsNothing": "assertion",
  });
});

test("a failure reads the same, however it was printed", () => {
  const [failure] = read("maven-modules-fail").failures;
  expect(failure.message).toContain("expected: <7> but was: <6>");
  for (const name of ["maven-quiet-fail", "gradle-full-fail"]) expect(read(name).failures).toEqual([failure]);
  expect(read("maven-compile-fail").failures).toEqual(read("gradle-compile-fail").failures);
  expect(read("maven-compile-fail").failures).toMatchObject([{ message: expect.stringContaining("owed()") }]);
});

test("a failure without its message is known by its name alone", () => {
  expect(causes(fromRecap("maven-quiet-fail"))).toEqual({ "BillTest > adds": "unknown" });
  expect(causes(read("gradle-junit4-fail"))).toMatchObject({ "CartTest > multiplies": "unknown" });
  expect(causes(read("gradle-junit5-fail"))).toMatchObject({
    "CartTest > doubles[2]": "unknown",
    "CartTest > waits": "timeout",
  });
});

test("a linter's complaint is named by file and rule", () => {
  expect(causes(read("maven-verify-lint-fail"))).toEqual({ "src/main/java/shop/Bill.java UnusedImports": "compile" });
});

test.each(["maven-crash", "gradle-crash"])("%s is a crash, and nothing else", (name) => {
  expect(read(name).failures).toMatchObject([{ cause: "crash" }]);
});

test.each([
  ["maven-lacks-artifact", "network"],
  ["maven-lacks-plugin", "dependency"],
  ["maven-lacks-jdk", "tool"],
  ["maven-no-match", "usage"],
  ["gradle-lacks-artifact", "dependency"],
  ["gradle-lacks-plugin", "dependency"],
  ["gradle-lacks-distribution", "network"],
  ["gradle-lacks-jdk", "tool"],
  ["gradle-no-match", "usage"],
  ["gradle-no-task", "usage"],
])("%s shows an obstacle: %s", (name, kind) => {
  expect(read(name).obstacles.map((obstacle) => obstacle.kind)).toContain(kind);
});

test("a test's name is no obstacle, but its exception is", () => {
  const named = sample("gradle-full-fail").replaceAll("adds", "retriesOnConnectionRefused");
  expect(readOutput(named).obstacles).toEqual([]);
  const refused = named.replace(/org\.opentest4j.*/, "java.net.ConnectException: Connection refused");
  expect(readOutput(refused).obstacles).toMatchObject([{ kind: "service" }]);
});

test("a rerun reaches a nested test, which Surefire 3.7 prints without its class", async () => {
  const reading = read("maven-3.7-nested");
  const check = { type: "command", kind: "test", argv: ["mvn", "test"], cwd: "." };
  const project = { root: "/demo", paths: new Set(["pom.xml"]), read: async () => "<project/>" };
  const narrowed = await narrowCheck({ check, reading }, reading.failures, project);
  expect(narrowed.check.argv.at(-1)).toBe("-Dtest=CartTest*#plain,CartTest*#works");
});
