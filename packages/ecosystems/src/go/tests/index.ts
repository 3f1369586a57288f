import { dirname, join, relative } from "node:path";
import { escapeRegExp } from "@crossexamine/core/internal";
import type { Assignment, Project, Runner, TestFile, TestSupport, Watch } from "../../contract/tests.ts";
import { folderWith } from "../../files/project.ts";
import { nameSeparator } from "../../runners/names.ts";

import { plainOutput, readEvents } from "./events.ts";
import { accessLog, coverProfile, readGoObserved } from "./observed.ts";

const testFunction = /^func ((?:Test|Example|Fuzz)\w*)\(/gm;
const platformTag = /^(?:linux|darwin|windows|unix|\w+bsd|js|wasm|amd64|arm64|cgo|race|ignore|go1\.\d+)$/;

/** Go runs packages, so a file is chosen by the names of its tests. A file of suite methods has none. */
function topLevelTests({ test, only }: Assignment): string[] {
  const declared = [...test.content.matchAll(testFunction)].flatMap(([, name]) =>
    name === "TestMain" ? [] : (name ?? []),
  );
  const wanted = new Set(only?.map((name) => name.split(nameSeparator)[0]?.split("/")[0]));
  const chosen = declared.filter((name) => wanted.has(name));
  return chosen.length > 0 ? chosen : declared;
}

function buildTags(content: string): string[] {
  const constraint = /^\/\/go:build (.*)/m.exec(content)?.[1] ?? "";
  const tags = constraint.match(/!?[\w.]+/g)?.filter((tag) => !tag.startsWith("!") && !platformTag.test(tag)) ?? [];
  return tags.length > 0 ? [`-tags=${tags.join(",")}`] : [];
}

function watchFlags({ project, outputDir }: Assignment, watch: Watch, module: string): string[] {
  const present = watch.code.filter(
    (path) => project.paths.has(path) && folderWith(project, path, ["go.mod"]) === module,
  );
  const packages = [...new Set(present.map((path) => `./${relative(module, dirname(path))}`))];
  const coverage = [`-coverpkg=${packages.join(",")}`, `-coverprofile=${join(outputDir, coverProfile)}`];
  return [...(packages.length > 0 ? coverage : []), "-args", `-test.testlogfile=${join(outputDir, accessLog)}`];
}

const go: Runner = {
  async command(assignment) {
    const { project, test, watch } = assignment;
    const cwd = folderWith(project, test.path, ["go.mod"]);
    const names = topLevelTests(assignment);
    const argv = [
      ...["go", "test", "-json", "-count=1", "-vet=off", ...buildTags(test.content)],
      ...(names.length > 0 ? [`-run=^(?:${names.map(escapeRegExp).join("|")})$`] : []),
      `./${relative(cwd, dirname(test.path))}`,
      ...(watch ? watchFlags(assignment, watch, cwd) : []),
    ];
    return { argv, cwd, env: {} };
  },
  report(assignment, run) {
    const { panicked, ...report } = readEvents(run, dirname(assignment.test.path));
    const ran = new Set(report.tests.map(({ name }) => name));
    return { ...report, unreached: panicked ? topLevelTests(assignment).filter((name) => !ran.has(name)) : [] };
  },
  log: plainOutput,
  observed: readGoObserved,
};

const packageOf = (text = "") => /^package (\w+?)(?:_test)?\b/m.exec(text)?.[1];

async function folderOfPackage(project: Project, { content }: TestFile): Promise<string | undefined> {
  const sources = [...project.paths].filter((path) => path.endsWith(".go"));
  for (const [folder, path] of new Map(sources.map((path) => [dirname(path), path]))) {
    if (packageOf(await project.read(path)) === packageOf(content)) return folder;
  }
  return undefined;
}

export const tests: TestSupport = { runners: { go }, place: folderOfPackage };
