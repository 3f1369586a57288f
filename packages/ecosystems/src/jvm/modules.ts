import { posix } from "node:path";
import { allValues } from "../commands/arguments.ts";
import type { Modules } from "../contract/manifests.ts";
import { findFile, foldersUp, pathsBelow, readText } from "../files/project.ts";
import { gradleSettings } from "./builds.ts";

const isCallOf = (programs: string[], [program = ""]: readonly string[]) => programs.includes(posix.basename(program));

const phase =
  /^(?:assemble|build|bundle|check|clean|compile|connected|dependency|dist|install|javadoc|lint|process|publish|sources|test)[A-Z]/;

const gradle: Modules = {
  selectedBy(argv) {
    if (!isCallOf(["gradle", "gradlew"], argv) || argv.some((arg) => /^(?:-p|--project-dir)/.test(arg))) return [];
    return argv.slice(1).flatMap((arg) => /^(:[\w:.-]+):\w+$/.exec(arg)?.[1] ?? []);
  },
  async namesIn(project, folder) {
    const [file] = foldersUp(folder).flatMap((above) => findFile(project, above, ...gradleSettings) ?? []);
    if (file === undefined) return undefined;
    const text = ((await readText(project, ".", file)) ?? "").replace(/^[ \t]*\/\/.*/gm, "");
    const calls = text.match(/\binclude[ (]\s{0,40}(?:["'][\w:.-]+["'],?\s{0,40})+/g) ?? [];
    const included = calls.flatMap((call) => call.match(/(?<=["'])[\w:.-]+(?=["'])/g) ?? []);
    const names = new Set(included.map((name) => name.replace(/^:?/, ":")));
    // A script can compute and rename its projects, or take in other builds.
    const computes =
      calls.length !== (text.match(/\binclude(?!Group)/g) ?? []).length ||
      /\$|(?<!rootProject)\.name ?=|\bapply\b/.test(text);
    // Gradle takes the start of a name for the name, and a project's parents are projects too.
    const abbreviates = (name: string) => /[A-Z]/.test(name) || [...names].some((each) => each.startsWith(name));
    return { file, names, mayHave: (name) => computes || abbreviates(name) || name === ":buildSrc" };
  },
  tasks: {
    calledBy(argv) {
      if (!isCallOf(["gradle", "gradlew"], argv)) return [];
      // A task of one word, or one that starts with a phase of the build, may be Gradle's own or a language plugin's.
      const names = argv.slice(1).flatMap((arg) => /^(?:[\w:.-]{0,200}:)?([a-z]+[A-Z]\w*)$/.exec(arg)?.[1] ?? []);
      return names.filter((name) => !phase.test(name));
    },
    isBroughtBy(line, task) {
      const defined = /\b(?:register|create|task)(?:<[\w.]+>)?[ (]["']?(\w+)/.exec(line)?.[1];
      const plugin = /\b(?:id[ (]|plugin: )["'][\w.-]{0,200}?(\w+)["']/.exec(line)?.[1];
      return defined === task || plugin === task.split(/[A-Z]/, 1)[0];
    },
  },
};

const maven: Modules = {
  selectedBy(argv) {
    if (!isCallOf(["mvn", "mvnw"], argv) || argv.some((arg) => /^(?:-f|--file)$/.test(arg))) return [];
    const selectors = allValues(argv.slice(1), ["-pl", "--projects"]).flatMap((list) => list.split(","));
    return selectors.filter((selector) => /^:?\w[\w./-]*$/.test(selector));
  },
  async namesIn(project, folder) {
    const file = findFile(project, folder, "pom.xml");
    if (file === undefined) return undefined;
    const poms = pathsBelow(project, folder).filter((path) => posix.basename(path) === "pom.xml");
    const names = poms.map(async (pom) => {
      const text = ((await readText(project, folder, pom)) ?? "").split("</parent>").at(-1) ?? "";
      const id = /<artifactId>([^<]*)</.exec(text)?.[1];
      return [posix.dirname(pom), `${posix.dirname(pom)}/`, pom, `:${id}`];
    });
    return { file, names: new Set((await Promise.all(names)).flat()), mayHave: () => false };
  },
};

export const modules = [gradle, maven];
