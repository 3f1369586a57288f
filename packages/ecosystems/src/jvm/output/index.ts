import type { Output } from "../../contract/output.ts";
import { anyOf } from "../../output/lines.ts";
import { readGradle } from "./gradle.ts";
import { readKotlin } from "./kotlin.ts";
import { readMaven } from "./maven.ts";
import { readScala } from "./scala.ts";

export const output: Output = {
  readers: [readGradle, readMaven, readKotlin, readScala],
  endedWell: ([program], output) =>
    program === "sbt" && /^\[success\] Total time: [^\n]*$/.test(output.trimEnd().split("\n").at(-1) ?? ""),
  lacks: {
    network: [/UnknownHostException|could not transfer artifact/],
    tool: [
      /JAVA_HOME|compiled by a more recent|invalid (?:target|source) release|release version \d+ not supported/,
      /cannot find a Java installation|no (?:matching|compatible) toolchains|no toolchain found|no compiler is provided/,
      /unsupported class file major version|requires (?:at least )?JVM|Require(?:Java|Maven)Version failed/,
      /minimum supported Gradle version|could not find or load main class org\.(?:gradle|apache\.maven)\.wrapper/,
      /could not determine a usable (?:wildcard|local) IP|unable to start the daemon process/,
    ],
    dependency: [
      /could not resolve (?:all )?(?:dependencies|files|artifacts|plugin artifact)|could not be resolved:/,
      /ResolveException|\[error\] +error downloading|could not retrieve (?:sbt|Scala)|resolution failed for \d+ modules/,
      /no plugin found for prefix|non-resolvable (?:parent|import) POM|no cached version|was not found in any of the following/,
    ],
    // The user's own properties are withheld, since that is where credentials are kept.
    variable: [/could not get unknown property/],
    file: [/NoSuchFileException/],
    resource: [/daemon disappeared unexpectedly|timeout waiting to lock|the system is out of resources/],
    usage: [
      /\[error\] not a valid (?:command|key|project ID)/,
      /no POM in this directory|unknown lifecycle phase|could not find the selected project|no tests (?:matching pattern|were executed)/,
      /(?:task|project) '[^']+' (?:not found|is ambiguous) in|does not contain a Gradle build/,
    ],
  },
  // The names of tests and the frames of a stack, which may well speak of errors.
  harmless: anyOf(
    /^\w[^>]* > .+ (?:PASSED|FAILED|SKIPPED|STANDARD_OUT|STANDARD_ERROR)$/,
    /^\[info\] +- |^ {2}\+ .* [\d.]+s$/,
    /^(?:\[INFO\] )?Running [\w.$]+$|Time elapsed: \d/,
    /^\s+at [\w.$/@<> -]+\((?:\w+\.(?:java|kt|groovy|scala):\d+|Native Method|Unknown Source)\)$/,
  ),
};
