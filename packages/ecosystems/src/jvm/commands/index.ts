import { byGoals } from "../../commands/by-goals.ts";
import { byPrefix } from "../../commands/by-prefix.ts";
import type { Commands } from "../../contract/commands.ts";
import { does, goalAmong } from "./goals.ts";
import { gradle } from "./gradle.ts";
import { maven } from "./maven.ts";

const sbt = byGoals(["sbt"], {
  goal: (name) =>
    goalAmong(
      [
        [/^clean$/, does.nothing],
        [/^(?:Test\/)?compile$/, does.compile],
        [/^test$/, does.test],
      ],
      name,
    ),
});

export const commands: Commands = {
  tools: [maven, gradle, sbt, byPrefix("ktlint", { kinds: ["lint"], rewriting: ["-F", "--format"] })],
  spokenRunners: ["mvn", "gradle", "sbt"],
  mentions: { lint: ["ktlint", "checkstyle", "detekt", "spotbugs"] },
  // A Java agent among these options would run as a program does.
  choosesProgram: /(?:MAVEN|GRADLE|JAVA)_OPTS|MAVEN_ARGS|(?:JAVA_TOOL|JDK_JAVA|_JAVA)_OPTIONS|JAVACMD|GRADLE_USER_HOME/,
};
