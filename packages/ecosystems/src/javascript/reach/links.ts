import { isBuiltin } from "node:module";
import { posix } from "node:path";
import type { ProjectFiles } from "../../contract/project.ts";
import type { FileRole, Links } from "../../contract/reach.ts";
import { foldersUp, matching } from "../../files/project.ts";
import { endingsOf, wordsInStrings } from "../../reach/words.ts";
import { rangesOf, readPackageJson } from "../package-json.ts";
import { aliasesIn } from "./aliases.ts";
import { runnerSettings, withoutIdleValues } from "./settings.ts";

const specifier =
  /\b(?:from(?!\()|import|require|importActual|requireActual|(?:do|un)?[mM]ock|mock\.module)\s{0,99}(?:\(\s{0,99})?["']([^"'\s]{1,300})["']/g;

const typeImport = /^(?:import|export) type (?:\{[^{}]{0,5000}\}|[\w$* ]{1,200}) from ["'][^"'\s]{1,300}["']/gm;

/** A source file is imported without its extension, or with that of its output. */
const stemOf = (path: string) => path.replace(/(?:\.d)?\.(?:[cm]?[jt]sx?|vue|svelte|astro)$|\/$/, "");

/** A file that holds no code, and so leads to no other. */
const asset = /\.(?:json5?|[sp]?css|less|svg|png|jpe?g|gif|webp|woff2?|txt|md|sql|ya?ml|toml|graphql)$/;

/** These files may give a name any meaning. */
const aliasFiles = /(?:^|\/)(?:[jt]sconfig[\w.-]*\.json|(?:vite|vitest|jest|babel)\.config\.\w+|\.babelrc)$/;

/** Every file has this name, so types from a module that cannot be found may come from any. */
const unknownTypes = "any";

const declaresGlobals = /^\s{0,99}declare (?:global|module)\b/m;

/** The paths by which a file is imported: its own, its folder's, and its own without a platform as in `a.ios.js`. */
function stemsOf(path: string): string[] {
  const stem = stemOf(path);
  const plain = stem.replace(/\.(?:ios|android|native|web|node|browser)$/, "");
  return [...new Set([stem, plain, posix.basename(plain) === "index" ? posix.dirname(plain) : plain])];
}

async function readPackages(project: ProjectFiles) {
  const folders = matching(project, /(?:^|\/)package\.json$/).map(posix.dirname);
  const manifests = await Promise.all(folders.map((folder) => readPackageJson(project, folder)));
  const settings = await Promise.all(matching(project, aliasFiles).map(project.read));
  const mapped = manifests.map((manifest) => JSON.stringify([manifest?.imports, manifest?.jest]));
  return {
    folders: new Set(folders),
    byName: new Map(manifests.flatMap((manifest, at) => (manifest?.name ? [[manifest.name, folders[at]]] : []))),
    ranges: new Map(manifests.flatMap((manifest) => Object.entries(manifest ? rangesOf(manifest) : {}))),
    aliases: aliasesIn([...settings, ...mapped].map((text) => text ?? "")),
  };
}

export async function linker(project: ProjectFiles): Promise<(path: string, text: string, role: FileRole) => Links> {
  const { folders, byName, ranges, aliases } = await readPackages(project);
  const stems = new Set([...project.paths].flatMap(stemsOf));
  const endings = new Set([...stems].flatMap(endingsOf));

  /** An alias stands for one file, which may be called anything. */
  function resolveAlias(paths: (string | undefined)[]): string[] | undefined {
    const own = paths.filter((path) => !path?.includes("node_modules/")).map((path) => stemOf(path ?? ""));
    return own.every((stem) => endings.has(stem)) ? own.map((stem) => `end ${stem}`) : undefined;
  }

  /** The names of the files that a module may be. Undefined if it is built, generated or mapped in an unknown way. */
  function resolve(module: string, importer: string): string[] | undefined {
    if (isBuiltin(module) || /^(?:bun|node|cloudflare):|^bun$/.test(module) || asset.test(module)) return [];
    // These are words of a message, such as `moved from "${place}"`.
    if (module.includes("${")) return [];
    if (/\.(?:mdx|html|wasm|node)$/.test(module)) return undefined;
    if (module.startsWith(".")) {
      const stem = stemOf(posix.join(posix.dirname(importer), module));
      if (folders.has(stem)) return [`path ${stem}`, `package ${stem}`];
      return stems.has(stem) ? [`path ${stem}`] : undefined;
    }
    const name = module.split("/", module.startsWith("@") ? 2 : 1).join("/");
    // A package's entry points often lie in its built output, which any of its files may go into.
    if (byName.has(name)) return [`package ${byName.get(name)}`];
    const aliased = aliases.get(module);
    if (aliased) return resolveAlias(aliased);
    if (/^(?:file|link|portal|workspace):/.test(ranges.get(name) ?? "")) return undefined;
    if (ranges.has(name)) return [];
    // An alias puts a folder in place of the start of a name, and leaves the end as it is.
    const matches = endingsOf(stemOf(module).replace(/^[@~#$]/, "")).filter((ending) => endings.has(ending));
    const [start = ""] = module.split("/");
    const isOthers = /^@?\w[^:]*$/.test(module) && !aliases.has(start) && !aliases.has(`${start}/*`);
    return matches.length > 0 || isOthers ? matches.map((ending) => `end ${ending}`) : undefined;
  }

  return (path, text, role) => {
    const modulesIn = (code: string) =>
      [...code.matchAll(specifier)].map(([, module = ""]) => resolve(module.replace(/\?.*/, ""), path));
    const [modules, types] = [
      modulesIn(text.replace(typeImport, "")),
      modulesIn(text.match(typeImport)?.join("\n") ?? ""),
    ];
    const owner = foldersUp(posix.dirname(path)).find((folder) => folders.has(folder));
    const own = stemsOf(path);
    return {
      names: [
        unknownTypes,
        ...own.map((stem) => `path ${stem}`),
        ...own.flatMap(endingsOf).map((ending) => `end ${ending}`),
        ...(owner === undefined || role === "test" ? [] : [`package ${owner}`]),
      ],
      imports: modules.flatMap((names) => names ?? []),
      typeImports: types.flatMap((names) => names ?? [unknownTypes]),
      paths: wordsInStrings((runnerSettings.test(path) ? withoutIdleValues(text) : text).replace(specifier, "")),
      loadsUnknown: modules.includes(undefined),
      isGlobal: /\.d\.[cm]?ts$/.test(path) || declaresGlobals.test(text),
    };
  };
}
