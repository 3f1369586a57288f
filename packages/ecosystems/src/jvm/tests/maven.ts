import { posix } from "node:path";
import { words } from "../../commands/arguments.ts";
import type { Assignment, TestCommand } from "../../contract/tests.ts";
import { folderWith } from "../../files/project.ts";
import { programFor, reactorOf } from "../builds.ts";
import { withoutInspections } from "../inspections.ts";
import { quickStart } from "./quick-start.ts";
import { chosenMethods, classOf } from "./test-class.ts";

/**
 * Runs with the arguments MODULE OUTPUT COMMAND…. Only a pom can say where Surefire writes, so the reports are copied.
 * What an earlier build left is removed first, in case the project does not ignore it.
 */
const runAndCollect = `module=$1; output=$2; shift 2
find . -type d -name src -prune -o -type d \\( -path '*/target/classes' -o -path '*/target/test-classes' \\) -prune -exec rm -rf {} +
reports() { [ ! -d "$module/target" ] || find "$module/target" -type f -name 'TEST-*.xml' -exec "$@" \\; ; }
reports rm -f {}
"$@"; status=$?
reports cp {} "$output"
exit $status
`;

const surefireFlags = words(`-DfailIfNoTests=false -Dsurefire.failIfNoSpecifiedTests=false -DtrimStackTrace=false
  -Dmaven.test.failure.ignore=false -Dsurefire.rerunFailingTestsCount=0 -Dsurefire.skipAfterFailureCount=0`);

export async function mavenCommand(assignment: Assignment): Promise<TestCommand> {
  const { project, test, scriptsDir, outputDir } = assignment;
  const folder = folderWith(project, test.path, ["pom.xml"]);
  const cwd = await reactorOf(project, folder);
  const module = posix.relative(cwd, folder);
  const [className, methods] = [classOf(test), chosenMethods(assignment)];
  const argv = [
    ...["sh", posix.join(scriptsDir, "run.sh"), `./${module}`, outputDir],
    ...[await programFor("mvn", project, cwd), "-B", ...(module ? ["-pl", module, "-am"] : []), "test"],
    `-Dtest=${methods.length > 0 ? `${className}#${methods.join("+")}` : className}`,
    ...surefireFlags,
    // The disguised round changes the text of the source.
    ...withoutInspections,
  ];
  return {
    argv,
    cwd,
    env: { MAVEN_OPTS: `${quickStart} ${assignment.env?.MAVEN_OPTS ?? ""}` },
    scripts: { "run.sh": runAndCollect },
  };
}
