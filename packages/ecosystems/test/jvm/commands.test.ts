import { expect, test } from "vitest";
import { isRepeatable, recogniseCheck } from "../../src/index.ts";

const read = (line) => recogniseCheck(line.split(" "));
const all = "test build typecheck";

test.each([
  ["mvn test", "test", []],
  ["mvn -B -q clean test -Pci -T 1C", "test", []],
  ["mvn -f pom.xml test -DskipTests=false", "test", []],
  ["./mvnw -pl api -am test", "test", ["api"]],
  ["mvn test -Dtest=CartTest#adds", "test", ["CartTest#adds"]],
  ["mvn -D test=CartTest test", "test", ["CartTest"]],
  ["mvn -f api/pom.xml test", "test", ["api/pom.xml"]],
  ["mvn -q compile", "build typecheck", []],
  ["mvn checkstyle:check", "lint", []],
  ["mvn -B verify", all, []],
  ["mvn clean install", all, []],
  ["mvn package -DskipTests", "build typecheck", []],
  ["mvn install -Dmaven.test.skip=true", "build typecheck", []],
  ["./gradlew clean test --console plain", "test", []],
  ["./gradlew :app:test", "test", ["app"]],
  ["./gradlew :test", "test", [":"]],
  ["gradle test --tests shop.CartTest", "test", ["shop.CartTest"]],
  ["gradle integrationTest", "test", ["integration"]],
  ["./gradlew check", all, []],
  ["./gradlew build -x test", "build typecheck", []],
  ["./gradlew build -x javadoc -x :app:test", all, ["without :app:test"]],
  ["./gradlew assemble", "build typecheck", []],
  ["./gradlew checkstyleTest", "lint", []],
  ["./gradlew spotlessCheck", "lint", []],
  ["sbt clean test", "test", []],
])("`%s` checks %s", (line, kinds, subset) => {
  expect(read(line)).toMatchObject({ kinds: kinds.split(" "), subset, rewrites: false });
});

test.each([
  "mvn",
  "mvn clean",
  "mvn -v",
  "mvn test -DskipTests",
  "mvn test -Dmaven.test.failure.ignore=true",
  "mvn test exec:java",
  "mvn dependency:tree",
  "gradle test -x test",
  "gradle test --dry-run",
  "gradle test --continuous",
  "gradle bootRun",
  "gradle publish",
  "gradle spotlessApply",
])("`%s` is no check", (line) => expect(read(line)).toBeUndefined());

test("a wrapper's run, or one that cleans first, is the same check", () => {
  expect(read("./mvnw -q clean test").name).toBe(read("mvn test").name);
});

test("a formatter is no linter, and one that rewrites says so", () => {
  expect(read("./gradlew ktfmtCheck")).toMatchObject({ kinds: ["lint"], formatter: true });
  expect(read("./gradlew ktfmtCheck test")).toMatchObject({ kinds: ["test"], broad: true });
  expect(read("mvn spotless:apply test")).toMatchObject({ kinds: ["test"], rewrites: true });
});

test.each([
  ["mvn -q clean verify", true],
  ["./gradlew :app:check -x lint", true],
  ["mvn clean install", false],
  ["mvn deploy", false],
  ["gradle test publishToMavenLocal", false],
  ["gradle test -I other.gradle", false],
  ["gradle test --scan", false],
  ["mvn test -Djvm=./other", false],
])("`%s` may be run again: %s", (line, may) => {
  expect(read(line).kinds).toContain("test");
  expect(isRepeatable(line.split(" "))).toBe(may);
});
