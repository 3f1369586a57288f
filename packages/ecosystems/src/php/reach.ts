// An autoloader finds a class by its name, so a file is linked to every file that declares a name which it spells.
import { posix } from "node:path";
import { words } from "../commands/arguments.ts";
import type { ProjectFiles } from "../contract/project.ts";
import type { FileRole, HiddenTies, Links, Reach, ReachTool } from "../contract/reach.ts";
import { matching } from "../files/project.ts";
import { selectFiles } from "../reach/operands.ts";

const declaredType = /^[ \t]{0,80}(?:(?:abstract|final|readonly) ){0,3}(?:class|interface|trait|enum) (\w+)/gm;
/** A method has a modifier, or else is linked as a function is, which does no harm. */
const declaredFunction = /^[ \t]{0,80}(?:function &?|const |define\(['"])(\w+)/gm;
const includes = /\b(?:require|include)(?:_once)?\b[ (]([^;\n]{0,300})/g;
/** The name of the files that every test runs with. */
const always = "<always>";

const namesIn = (text: string, form: RegExp) => [...text.matchAll(form)].map(([, name = ""]) => name.toLowerCase());

async function linker(project: ProjectFiles) {
  const manifests = (await Promise.all(matching(project, /(?:^|\/)composer\.json$/).map(project.read))).join("\n");
  // A container finds classes by their interfaces, folders and attributes.
  const usesFramework =
    /"(?:laravel|illuminate|orchestra|drupal|yiisoft|cakephp|laminas|nette|magento|php-di)\/|"symfony\/(?:framework|dependency)/.test(
      manifests,
    );

  return (path: string, text: string, role: FileRole): Links => {
    const [name, types] = [posix.basename(path), namesIn(text, declaredType)];
    const isAlwaysLoaded = name === "Pest.php" || manifests.includes(`${name}"`);
    return {
      // After an edit, a file may no longer declare the class that its name stands for, and others may still use it.
      names: [
        name.replace(/\.php$/, "").toLowerCase(),
        ...types,
        ...namesIn(text, declaredFunction),
        ...(isAlwaysLoaded ? [always] : []),
      ],
      imports: [...new Set(text.toLowerCase().match(/\w+/g)), ...(role === "test" ? [always] : [])],
      loadsUnknown: [...text.matchAll(includes)].some(([, what = ""]) => what.includes("$")),
      isGlobal: role !== "test" && (types.length === 0 || isAlwaysLoaded || usesFramework),
    };
  };
}

const ties: HiddenTies = {
  loads:
    /\bnew \(?\$|\$\w{1,99}::(?!class\b)|\b(?:eval|class_alias|get_declared_classes|spl_autoload_register|unserialize|PHP_BINARY)\b|\b(?:class_exists|ReflectionClass)\(\$|\barch\(|->toBeUsed|->toUse\(/,
  starts: /(?<![\w>:$])(?:exec|shell_exec|system|passthru|proc_open|popen)\(|\bProcess\b/,
  lists: /\b(?:glob|scandir|opendir)\(|DirectoryIterator|\bFinder\b/,
  locates: /\b(?:__DIR__|__FILE__|getFileName)\b/,
  climbs: /\bdirname\(|\bgetFileName\b/,
  usesFolder: /\b(?:getcwd|base_path|app_path)\(/,
  reads: /\b(?:file_get_contents|fopen|file)\(/,
  leaks:
    /\b(?:putenv|ini_set|chdir|define|setlocale|set_error_handler|date_default_timezone_set)\(|\$(?:_ENV|_SERVER|GLOBALS)\[[^\]\n]{1,99}\] = |\b[A-Z]\w{0,99}::(?:\$\w{1,99} = |set[A-Z]|macro\(|register)/,
  holdsState: /\bstatic (?:[\w?|\\]{1,99} )?\$/,
};

/** Only a docblock shows this tie to another class, and comments link nothing. */
const needsOthers = /@(?:depends|dataProvider) {1,9}[\w\\]{1,300}::/;

const testRunner: ReachTool = {
  commands: ["phpunit", "simple-phpunit", "pest", "artisan test"],
  dependsOn: "shared run",
  settings: /(?:^|\/)phpunit(?:\.dist)?\.xml(?:\.dist)?$/,
  select({ args, paths, reached, roleOf, textOf }) {
    const all = paths.filter((path) => path.endsWith(".php") && roleOf(path) === "test");
    const picksItself = args.some((arg) =>
      /^(?:--(?:filter|min|coverage|dirty|parallel|shard|mutate)|-p$|--$)/.test(arg),
    );
    // These are tests too, and no filter by class would keep them.
    const hasOthers = paths.some(
      (path) =>
        path.endsWith(".phpt") ||
        (roleOf(path) === "tests" &&
          /\bfunction test|^(?:it|test)\(/m.test(textOf(path)) &&
          !/\b(?:abstract class|trait) /.test(textOf(path))),
    );
    if (all.length === 0 || picksItself || hasOthers || all.some((path) => needsOthers.test(textOf(path))))
      return undefined;
    const picked = all.filter((path) => reached.has(path));
    const classOf = (path: string) => posix.basename(path, ".php");
    const kept = new Set(picked.map(classOf));
    const spared = [...new Set(all.map(classOf))].filter((name) => !kept.has(name) && /^\w+$/.test(name));
    // Every file is still loaded, so a fault in loading one shows as in a whole run.
    const filter = `--filter=/^(?!(?:[^:]*\\\\)?(?:${spared.join("|")})::)/`;
    return { all, picked, unit: "test files", args: [...args, filter] };
  },
};

const perFile = (commands: string[]): ReachTool => ({
  commands,
  dependsOn: "file",
  select(call) {
    const selection = selectFiles(call, { valued: ["--config"], bare: words("--test -p -s -q -n -v") }, /\.php$/);
    // A file that is named is judged although the settings leave it out.
    return selection && { ...selection, mayOverreport: true };
  },
});

export const reach: Reach = { tools: [testRunner, perFile(["phpcs", "pint"])], linker, ties };
