// A constant is known to the whole process once any file has loaded it, so files are linked by constants as well as by `require`.
import { posix } from "node:path";
import { words } from "../../commands/arguments.ts";
import type { ProjectFiles } from "../../contract/project.ts";
import type { FileRole, Links } from "../../contract/reach.ts";
import { matching } from "../../files/project.ts";
import { endingsOf, withoutExtension } from "../../reach/words.ts";

const loading = /\b(?:require(?:_relative|_dependency)?[ (]|autoload[ (]:\w{1,99}, )([^\n]{0,300})/g;
const declared = /^[ \t]{0,80}(?:(?:class|module) ([A-Z][\w:]{0,300})|([A-Z]\w{0,99}) (?:\|\|)?= )/gm;
const constant = /\b[A-Z]\w{0,99}/g;

/** Any code may use these without naming them. */
const builtIn =
  words(`Object BasicObject Kernel Module Class Comparable Enumerable Enumerator String Symbol Integer Float
  Numeric Rational Array Hash Range Regexp MatchData Proc NilClass TrueClass FalseClass Time Date Set Struct IO File
  Exception StandardError RSpec Minitest`);

/** At the top level, anything else acts on the whole process as the file is loaded. */
const onlyDeclares =
  /^(?:$|[\s#)\]}]|(?:class|module|end|require|require_relative|(?:RSpec\.)?(?:describe|feature))\b|[A-Z]\w* = )/;

const requiredBy = (text: string) =>
  [...text.matchAll(loading)].map(
    ([, rest = ""]) => /^\s?["'](?:\.\.?\/)*([\w./-]+?)(?:\.rb)?["']\)?(?:$| [^+])/.exec(rest)?.[1],
  );

const constantsDeclaredIn = (text: string) =>
  [...text.matchAll(declared)].flatMap(([, path, name]) => (path ?? name ?? "").split("::"));

const plain = (name: string) => name.toLowerCase().replaceAll("_", "");

export async function linkerFor(project: ProjectFiles) {
  const paths = matching(project, /\.rb$/);
  const texts = (await Promise.all(paths.map(project.read))).map((text) => text ?? "");
  const required = new Set(texts.flatMap(requiredBy));
  // Rails finds controllers, views, jobs and much else by names that it works out.
  const apps = matching(project, /(?:^|\/)config\/(?:application|routes)\.rb$/);

  return (path: string, text: string, role: FileRole): Links => {
    const modules = endingsOf(withoutExtension(path));
    const [requires, constants] = [requiredBy(text), constantsDeclaredIn(text)];
    // After an edit, a file may no longer declare the constant that its name stands for, and others may still use it.
    const own = [...constants, posix.basename(modules[0] ?? "")].map(plain);
    const actsOnLoading = !text.split("\n").every((line) => onlyDeclares.test(line));
    return {
      names: [...modules.map((name) => `file ${name}`), ...own],
      imports: [
        ...requires.flatMap((name) => (name === undefined ? [] : `file ${name}`)),
        ...[...new Set(text.match(constant))].map(plain),
        // RSpec's options load it.
        ...(role === "test" ? ["file spec_helper", "file rails_helper"] : []),
      ],
      // A file that nothing requires may have lost its `require` to the change, which leaves its users without it.
      loadsUnknown:
        (role !== "tests" && requires.includes(undefined)) ||
        (role === "product" &&
          apps.length === 0 &&
          path.endsWith(".rb") &&
          !modules.some((name) => required.has(name))),
      isGlobal:
        !path.endsWith(".rb") ||
        actsOnLoading ||
        role === "tests" ||
        constants.some((name) => builtIn.includes(name)) ||
        (role === "product" && apps.length > 0),
    };
  };
}
