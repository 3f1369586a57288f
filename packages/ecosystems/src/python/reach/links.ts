import { posix } from "node:path";
import type { FileRole, Links } from "../../contract/reach.ts";
import { foldersUp } from "../../files/project.ts";
import { endingsOf, withoutExtension } from "../../reach/words.ts";

// An import may also stand after a colon or a semicolon, or in a docstring's example.
const fromImport = /\bfrom[ \t]{1,9}([\w.]{1,300})[ \t]{1,9}import\b[ \t]{0,9}(\([^)]{0,20000}\)|[^\n]{0,2000})/g;
const plainImport =
  /(?:(?:^|[:;>])[ \t]{0,99}import[ \t]|\b(?:import_module|__import__|importorskip)\()([^\n#]{1,2000})/gm;

/** `a.b.c` in code or in a string, as `patch` and entry points take it. */
const dottedName = /(?<![\w.])[A-Za-z_]\w{0,99}(?:\.\w{1,99}){1,20}|(?<=["'])\w{1,99}(?=:\w{1,99}["'])/g;

const plugins = /^pytest_plugins\b[^=\n]{0,99}=\s{0,9}([[(][^\])]{0,5000}|.{0,300})/m;

/** `a`, `a/b` and `a/b/c`, since each package on the way is loaded. */
const startsOf = (module: string) => module.split(/[./]/).map((_, at, parts) => parts.slice(0, at + 1).join("/"));

/** Any folder may be on the search path, so a module goes by every ending of its path. */
export function linksOf(path: string, source: string, role: FileRole): Links {
  const text = source.replace(/\\\r?\n/g, " ");
  const folder = posix.dirname(path);
  const module = withoutExtension(path).replace(/\/__init__$/, "");
  const taken = [...text.matchAll(fromImport)].flatMap(([, from = "", list = ""]) => {
    const name = from.replace(/^\.+/, "");
    const dots = from.length - name.length;
    const base = posix.join(dots > 0 ? `${folder}/${"../".repeat(dots - 1)}` : ".", name.replaceAll(".", "/"));
    const names = list.replace(/#.*/g, "").match(/\w+|\*/g) ?? [];
    const modules = names.flatMap((each) => startsOf(posix.join(base, each)));
    // A star takes the modules that the package lists too.
    return dots > 0 ? modules.map((each) => `/${each}`) : modules;
  });
  const named = [...text.matchAll(plainImport)].map(([, list]) => list).concat(plugins.exec(text)?.[1]);
  const around = foldersUp(folder);
  const names = [module, posix.join(posix.dirname(module), "*")];
  return {
    names: [...names.flatMap(endingsOf), ...names.map((name) => `/${name}`)],
    imports: [
      ...taken,
      ...(named.join(" ").match(/[\w.]+/g) ?? []).flatMap(startsOf),
      ...[...new Set(text.match(dottedName))].flatMap((name) => startsOf(name).slice(name.includes(".") ? 1 : 0)),
      ...around.map((above) => `/${above}`).filter((name) => name !== `/${module}`),
      ...(role !== "product" ? around.map((above) => `/${posix.join(above, "conftest")}`) : []),
    ],
    isGlobal: /^(?:setup|sitecustomize|usercustomize)\.py$/.test(posix.basename(path)),
  };
}
