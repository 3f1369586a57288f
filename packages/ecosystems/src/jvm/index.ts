import { readArguments, words } from "../commands/arguments.ts";
import { byPrefix, compiled } from "../commands/by-prefix.ts";
import type { Ecosystem } from "../contract/ecosystem.ts";
import { userFolder } from "../host/folders.ts";
import { readGradle } from "./output/gradle.ts";
import { readMaven } from "./output/maven.ts";

const buildGoal = /(^|:)(clean|compile|build|check|verify|test)$/;
const startsMore = (args: readonly string[]) =>
  !readArguments(args, ["--tests", "-pl"]).operands.every((goal) => buildGoal.test(goal));

export const jvm: Ecosystem = {
  name: "jvm",
  source: {
    extensions: ["java", "kt", "kts", "scala"],
    lineComment: "//",
    testFiles: /[^/]*Tests?\.(?:java|kt)/,
    readsEnvironment: /\bSystem\.getenv\b/,
  },
  commands: {
    tools: [
      byPrefix(["mvn test", "mvnw test"], {
        kinds: ["test"],
        implies: compiled,
        filters: words("-Dtest -pl"),
        unless: ["-DskipTests"],
        startsMore,
      }),
      byPrefix(["mvn compile", "mvnw compile", "mvn package", "mvn clean package"], {
        kinds: compiled,
        filters: ["-pl"],
        startsMore,
      }),
      byPrefix(["gradle test", "gradlew test"], {
        kinds: ["test"],
        implies: compiled,
        filters: ["--tests"],
        startsMore,
      }),
      byPrefix(["gradle build", "gradlew build"], { kinds: compiled, startsMore }),
      byPrefix("sbt test", { kinds: ["test"], implies: compiled, startsMore }),
      byPrefix("sbt compile", { kinds: compiled, startsMore }),
      byPrefix("ktlint", { kinds: ["lint"], rewriting: ["-F", "--format"] }),
    ],
    mentions: { lint: ["ktlint"] },
  },
  output: {
    readers: [readGradle, readMaven],
    lacks: {
      network: [/UnknownHostException|could not transfer artifact/],
      tool: [/JAVA_HOME|compiled by a more recent|invalid target release|release version \d+ not supported/],
      dependency: [/could not resolve (?:all )?(?:dependencies|files|artifacts)|could not be resolved:/],
      file: [/NoSuchFileException/],
      usage: [/no POM in this directory/],
    },
  },
  toolchain: {
    programs: ["java", "mvn", "gradle"],
    variables: ["JAVA_HOME"],
    installationVariables: ["JAVA_HOME"],
    installationMarks: ["lib/jvm.cfg", "bin/m2.conf"],
    homes: () => [
      { folder: userFolder.home(".sdkman/candidates") },
      { folder: userFolder.home(".m2"), parts: ["repository", "wrapper"] },
      { folder: userFolder.home(".gradle"), parts: ["caches", "wrapper"], needsWrites: true },
    ],
  },
};
