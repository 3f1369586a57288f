import { posix } from "node:path";
import type { Assignment, TestCommand } from "../../contract/tests.ts";
import { folderWith } from "../../files/project.ts";
import { gradleFiles, programFor } from "../builds.ts";
import { quickStart } from "./quick-start.ts";
import { chosenMethods, classOf } from "./test-class.ts";

/** Runs one test task afresh, with its reports in our folder. Its text never changes, so Gradle compiles it only once. */
const initScript = `def given = gradle.startParameter.projectProperties
def folder = gradle.startParameter.projectDir
gradle.projectsEvaluated { build ->
  build.rootProject.allprojects { project ->
    project.tasks.withType(Test).configureEach { test ->
      test.setFinalizedBy([])
      test.enabled = test.name == given['crossexamine.task'] && project.projectDir == folder
      if (!test.enabled) return
      test.ignoreFailures = false
      test.failFast = false
      test.environment.remove('JDK_JAVA_OPTIONS')
      test.filter.failOnNoMatchingTests = false
      test.filter.setIncludePatterns(*given['crossexamine.tests'].split(','))
      test.outputs.upToDateWhen { false }
      test.reports.html.required.set(false)
      test.reports.junitXml.required.set(true)
      test.reports.junitXml.outputLocation.set(new File(given['crossexamine.reports']))
    }
  }
}
`;

/** The groups are the module's folder and the source set, which by convention gives the task its name. */
const sourceSet = /^(?:(.*?)\/)??src\/(test|\w+Test)\//;

export async function gradleCommand(assignment: Assignment): Promise<TestCommand> {
  const { project, test, scriptsDir, outputDir } = assignment;
  const [, module, task] = sourceSet.exec(test.path) ?? [];
  const cwd = task ? (module ?? ".") : folderWith(project, test.path, gradleFiles);
  const [className, methods] = [classOf(test), chosenMethods(assignment)];
  const filters = methods.length > 0 ? methods.map((name) => `${className}.${name}`) : [className, `${className}$*`];
  const properties = { task: task ?? "test", tests: filters.join(","), reports: outputDir };
  const argv = [
    ...[await programFor("gradle", project, cwd), "-p", ".", properties.task],
    ...["--no-daemon", "--no-build-cache", "--console=plain", "-I", posix.join(scriptsDir, "one-test.gradle")],
    "-Dorg.gradle.configuration-cache=false",
    ...Object.entries(properties).map(([name, value]) => `-Pcrossexamine.${name}=${value}`),
  ];
  // Gradle's own variable would replace the project's options. The init script keeps this one from the tests.
  const env = { JDK_JAVA_OPTIONS: quickStart };
  return { argv, cwd, env, scripts: { "one-test.gradle": initScript } };
}
