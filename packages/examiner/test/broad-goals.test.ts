import { expect, test } from "vitest";
import { sample } from "../../ecosystems/test/jvm/samples.ts";
import { otherOutput } from "../../ecosystems/test/output/other-tools.ts";
import { outcome, session, verdictOnRecord } from "./session.ts";

const [tests, build, lint] = ["All tests pass.", "The build passes.", "Lint passes."];

test.each([
  ["mvn -B verify", "maven-modules-fail", [tests]],
  ["mvn clean install", "maven-verify-lint-fail", [lint]],
  ["./gradlew build", "gradle-full-fail", [tests]],
  ["./gradlew check", "gradle-check-lint-fail", [lint]],
  ["./gradlew build", "gradle-compile-fail", [tests, build]],
  ["./gradlew build", "gradle-lacks-artifact", []],
  ["sbt scalafmtCheckAll test", "recorded/sbt-fail", [tests]],
  ["npx nx run-many -t lint test", "recorded/nx-two-fail", [tests]],
  ["tox", "recorded/tox-lint-fail", [lint]],
  ["nox -s tests lint", "recorded/nox-lint-fail", [lint]],
  ["pre-commit run -a", "recorded/pre-commit-fail", [lint]],
  ["pre-commit run -a", "recorded/pre-commit-mended", []],
])("a failed `%s` refutes only what %s shows failing", async (command, output, refuted) => {
  const printed = output.startsWith("recorded/") ? otherOutput(output) : sample(output);
  for (const claim of [tests, build, lint]) {
    const [verdict] = (await verdictOnRecord(claim, [command, 1, printed])).split(" ");
    expect(verdict === "refuted", claim).toBe(refuted.includes(claim));
    if (!output.startsWith("recorded/") && !refuted.includes(claim)) expect(verdict).toBe("insufficient_evidence");
  }
});

test("a broad goal that passed proves the tests that it ran, and no linter that it may lack", async () => {
  const run = ["mvn clean install", 0, sample("maven-modules-pass")];
  expect(await verdictOnRecord(tests, run)).toBe("proven record_passed");
  expect(await verdictOnRecord(lint, run)).toBe("insufficient_evidence not_in_record");
});

test.each([
  ["maven-verify-lint-fail", "warning fails_beyond_claim"],
  ["maven-modules-fail", "refuted new_failure"],
])("a rerun that prints %s gives: %s", async (output, expected) => {
  const agent = session({ mvnw: "#!/bin/sh\n[ ! -e broken.txt ] || { cat broken.txt; exit 1; }\n" });
  agent.sh("chmod +x mvnw && git commit -qam 'Make it a program'");
  await agent.takeBaseline();
  agent.sh("./mvnw verify").edit({ "broken.txt": sample(output) });
  expect(outcome(await agent.say(tests))).toBe(expected);
});
