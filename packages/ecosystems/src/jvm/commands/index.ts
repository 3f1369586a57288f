import { words } from "../../commands/arguments.ts";
import { byPrefix, compiled } from "../../commands/by-prefix.ts";
import type { Commands } from "../../contract/commands.ts";
import { gradle } from "./gradle.ts";
import { maven } from "./maven.ts";
import { scalaTools } from "./scala.ts";

const kotlinTools = [
  byPrefix("ktlint", { kinds: ["lint"], rewriting: ["-F", "--format"] }),
  byPrefix(["detekt", "detekt-cli"], {
    kinds: ["lint"],
    filters: words("-i --input"),
    valued: words("-c --config -b --baseline -r --report"),
    unless: words("-gc --generate-config -cb --create-baseline"),
    rewriting: words("-ac --auto-correct"),
  }),
  byPrefix("kotlinc", { kinds: compiled, valued: words("-d -cp -classpath"), unless: words("-script -version -e") }),
];

export const commands: Commands = {
  tools: [maven, gradle, ...kotlinTools, ...scalaTools],
  spokenRunners: ["mvn", "gradle", "sbt"],
  mentions: { lint: ["ktlint", "checkstyle", "detekt", "spotbugs"] },
  // A Java agent among these options would run as a program does.
  choosesProgram: /(?:MAVEN|GRADLE|JAVA)_OPTS|MAVEN_ARGS|(?:JAVA_TOOL|JDK_JAVA|_JAVA)_OPTIONS|JAVACMD|GRADLE_USER_HOME/,
};
