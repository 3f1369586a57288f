import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { afterEach, expect, test, vi } from "vitest";
import { discoverCheck, isTestPath, placeTestIn, runnerFor } from "../../src/index.ts";
import { projectOf as project } from "../../src/testing.ts";

afterEach(() => vi.unstubAllEnvs());

async function found(kind, files, folder = ".") {
  const check = await discoverCheck(kind, project(files), folder);
  return check && `${check.cwd}: ${check.argv.join(" ")}`;
}

const reactor = {
  "pom.xml": "<modules><module>services</module></modules>",
  "services/pom.xml": "<modules><module>api/</module></modules>",
  "services/api/pom.xml": "",
  "samples/pom.xml": "",
};

test.each([
  ["test", reactor, ".", ".: mvn -B test"],
  ["test", reactor, "services/api/src", "services/api: mvn -B -f ../../pom.xml -pl services/api -am test"],
  ["build", reactor, "samples", "samples: mvn -B test-compile"],
  ["lint", reactor, ".", undefined],
  ["test", { "settings.gradle": "", "app/build.gradle.kts": "" }, "app/src", "app: gradle test"],
  ["lint", { "build.gradle": "plugins { id 'checkstyle' }" }, ".", ".: gradle checkstyleMain"],
  ["lint", { "build.gradle": "plugins { id 'java' }" }, ".", undefined],
])("finds the %s command (%#)", async (kind, files, folder, command) => {
  expect(await found(kind, files, folder)).toBe(command);
});

test("takes the wrapper, unless it would have to download and the user has the tool", async () => {
  const [home, programs] = [tempDir(), tempDir()];
  vi.stubEnv("GRADLE_USER_HOME", home);
  vi.stubEnv("PATH", programs);
  const files = {
    gradlew: "",
    "gradle/wrapper/gradle-wrapper.properties": "distributionUrl=https\\://gradle.example/gradle-8.5-bin.zip\n",
    "app/build.gradle": "",
  };
  const command = () => found("test", files, "app");
  expect(await command()).toBe("app: ../gradlew test");

  writeFileSync(join(programs, "gradle"), "", { mode: 0o755 });
  const download = join(home, "wrapper/dists/gradle-8.5-bin/hash");
  mkdirSync(download, { recursive: true });
  writeFileSync(join(download, "gradle-8.5-bin.zip.part"), "");
  expect(await command()).toBe("app: gradle test");

  mkdirSync(join(download, "gradle-8.5"));
  expect(await command()).toBe("app: ../gradlew test");
});

test.each([
  ["src/test/java/shop/Issue12.java", true],
  ["app/src/integrationTest/java/shop/Database.java", true],
  ["src/test/resources/sample/src/main/java/A.java", true],
  ["src/main/java/shop/spec/Rule.java", false],
  ["src/main/java/stats/ChiSquareTest.java", false],
])("%s belongs to the tests: %s", (path, belongs) => expect(isTestPath(path)).toBe(belongs));

test("a test from outside goes to the module that has its package, and gets that build's runner", async () => {
  const files = project({
    "settings.gradle": "",
    "app/src/test/java/shop/app/AppTest.java": "",
    "core/src/main/java/shop/core/Cart.java": "",
  });
  const placed = await placeTestIn(files, { path: "CartTest.java", content: "package shop.core;" });
  expect(placed.path).toBe("core/src/test/java/shop/core/CartTest.java");
  expect(await runnerFor(files, placed)).toBe("gradle");
  expect(await runnerFor(project({}), placed)).toBeUndefined();
});
