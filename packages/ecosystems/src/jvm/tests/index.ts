import { posix } from "node:path";
import type { Runner, TestSupport } from "../../contract/tests.ts";
import { findFile, folderWith } from "../../files/project.ts";
import { gradleFiles } from "../builds.ts";
import { gradleCommand } from "./gradle.ts";
import { mavenCommand } from "./maven.ts";
import { namesProbedBy } from "./reflection.ts";
import { readResults } from "./results.ts";
import { packageOf } from "./test-class.ts";

const sourceRoot = /^((?:.*?\/)??)src\/(?:main|test)\/(?:java|kotlin)(?:\/|$)/;

/** Nothing watches the JVM, so no gate counts as observed. A look-up that the test spells out refuses it all the same. */
const observed: Runner["observed"] = ({ test }) => ({
  observes: [],
  observations: namesProbedBy(test.content).map((subject) => ({ kind: "name_probe", subject })),
  executed: [],
});

export const tests: TestSupport = {
  runners: {
    maven: { command: mavenCommand, report: readResults, observed },
    gradle: { command: gradleCommand, report: readResults, observed },
  },
  async detect(project, { path }) {
    const folder = folderWith(project, path, ["pom.xml", ...gradleFiles]);
    if (findFile(project, folder, "pom.xml")) return "maven";
    return findFile(project, folder, ...gradleFiles) ? "gradle" : undefined;
  },
  /** In the folder of its package, among the tests of the module that has that package. */
  async place(_project, { path, content }, folders) {
    const packagePath = (packageOf(content) ?? "").replaceAll(".", "/");
    const known = [...folders.tests, ...folders.sources].filter((folder) => sourceRoot.test(folder));
    const nearest = known.find((folder) => folder.replace(sourceRoot, "") === packagePath) ?? known[0] ?? "";
    const language = path.endsWith(".kt") ? "kotlin" : "java";
    return posix.join(sourceRoot.exec(nearest)?.[1] ?? "", "src/test", language, packagePath);
  },
};
