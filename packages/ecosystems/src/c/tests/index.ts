import { posix } from "node:path";
import type { ProjectFiles } from "../../contract/project.ts";
import type { Runner, TestSupport } from "../../contract/tests.ts";
import { foldersUp } from "../../files/project.ts";
import { readMakefile, type System, systems, topFolderOf } from "../systems.ts";
import { readTestProgram } from "./cases.ts";
import { testCommand } from "./command.ts";
import { readResults } from "./results.ts";

/** The ways in which a test asks whether a name exists without needing it to. */
const probes = [
  /\bdlsym\([^"();]{0,200}"(\w+)"/g,
  /#\s{0,9}ifn?def (\w+)|\bdefined ?\(? ?(\w+)/g,
  /__has_include ?\( ?[<"](?:[\w.-]+\/){0,9}(\w+)/g,
  /#pragma weak (\w+)|\b(\w{1,200})\([^();]{0,200}\) __attribute__ ?\(\(weak|\(\(weak\w{0,7}\)\)[^();]{0,200}?(\w{1,200})\(/g,
  /\b(?:requires ?(?:\([^(){}]{0,200}\) ?)?\{|decltype ?\()[^{};]{0,200}?(?:\.|->|::)(\w+)/g,
];

/** Nothing watches the program, so no gate counts as observed. A look-up that the test spells out refuses it all the same. */
const observed: Runner["observed"] = ({ test }) => {
  const names = probes.flatMap((probe) => [...test.content.matchAll(probe)].flatMap((match) => match.slice(1)));
  const subjects = [...new Set(names.filter(Boolean))];
  return { observes: [], observations: subjects.map((subject) => ({ kind: "name_probe", subject })), executed: [] };
};

/** The outermost Makefile above a test that has a target for the tests. */
async function makeTargetOf(project: ProjectFiles, path: string) {
  for (const cwd of foldersUp(posix.dirname(path)).reverse()) {
    const text = await readMakefile(project, cwd);
    const target = ["test", "check", "tests"].find((name) =>
      new RegExp(`^(?:[\\w-]+ )*${name}[ :][^=\\n]*$`, "m").test(text),
    );
    if (target) return { cwd, target };
  }
  return undefined;
}

const withSystem = (system: System): Runner => ({
  command: (assignment) =>
    testCommand(assignment, topFolderOf(system, assignment.project, posix.dirname(assignment.test.path)) ?? ".", {
      system,
    }),
  report: readResults,
  observed,
});

const make: Runner = {
  async command(assignment) {
    const { cwd = ".", target = "test" } = (await makeTargetOf(assignment.project, assignment.test.path)) ?? {};
    return testCommand(assignment, cwd, { system: "make", target });
  },
  report: readResults,
  observed,
};

export const tests: TestSupport = {
  runners: { cmake: withSystem("cmake"), meson: withSystem("meson"), make },
  async detect(project, { path, content }) {
    if (readTestProgram(content).tests.length === 0) return undefined;
    const system = systems.find((each) => topFolderOf(each, project, posix.dirname(path)) !== undefined);
    return system ?? ((await makeTargetOf(project, path)) && "make");
  },
  place: async (_project, _test, folders) => folders.tests[0],
};
