import type { HiddenTies, Reach } from "../../contract/reach.ts";
import { compiler } from "./compiler.ts";
import { linker } from "./links.ts";
import { linters } from "./linters.ts";
import { runners } from "./runners.ts";

const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join("|"), "m");

const ties: HiddenTies = {
  loads: anyOf(
    /\b(?:(?<!\w\.)import|require|importActual|requireActual) ?\((?!\s{0,99}["'][^"'\n]{1,300}["']\s{0,99}[,)])/,
    /\bimport\.meta\.glob|\brequire\.context\b|(?<!\brequire = (?:\w{1,20}\.)?)\bcreateRequire\(/,
    /\bnew Worker\(|\bfork\(|\bexecPath\b|\bprocess\.argv(?:0|\[0\])/,
    /\b(?:spawn|exec)\w{0,8}\(\s{0,99}\[?["'`](?:node|np[mx]|pnpm|yarn|bunx?|tsx|deno|make)\b/,
    /["'](?:jiti|@fastify\/autoload|@nuxt\/|nuxt\b|unplugin-(?:auto-import|vue-components)|require-(?:all|dir))/,
  ),
  starts: anyOf(
    /\b(?:Bun\.(?:spawn|build|\$)|Deno\.Command)|[\s(]\$`/,
    /["'](?:node:)?(?:child_process|execa|zx|shelljs|cross-spawn|tinyexec|node-pty)["']/,
    /(?:from |require\()["'](?:esbuild|rollup|webpack|typescript|ts-morph|eslint|madge|dependency-cruiser)["']/,
  ),
  lists:
    /\b(?:read[dD]ir|opendir|[gG]lob|cp|copy)(?:Sync)?\(|["'](?:(?:fast-|tiny)?glob(?:by)?|fdir|klaw|readdirp)["']/,
  locates: /\b__(?:dir|file)name\b|\bimport\.meta\.(?:url|dir|file|path|resolve)|\brequire\.resolve\b/,
  climbs:
    /\bdirname\((?:__dirname|import\.meta\.dir|(?:path\.)?dirname)|\brequire\.resolve\b|\bimport\.meta\.resolve\b/,
  usesFolder: /\bcwd\(\)|\bresolve\(\)|\benv\.PWD\b/,
  reads: /\b(?:readFile|readFileSync|createReadStream|existsSync|statSync|Bun\.file)\(/,
  leaks: anyOf(
    /\bmock\.module\(|\bprocess\.chdir\(|\buseFakeTimers\(|\bsetSystemTime\(|\bspyOn\(|\bsinon\.stub\(/,
    /\b(?:globalThis|global|window|process\.env|prototype)(?: as \w{1,20}\))?(?:\.\w{1,99}|\[[^\]\n]{1,99}\])? (?:\?\?|\|\|)?= /,
    /\bdelete process\.env\b|\bObject\.(?:assign|defineProperty)\((?:globalThis|global|window|process)\b/,
  ),
  holdsState: anyOf(
    /^(?:export )?(?:let|var) /,
    /^(?:export )?(?:const \w{1,99}(?::[^=\n]{1,200})? =|default|(?:module\.)?exports(?:\.\w{1,99})? =) (?:new (?!RegExp|Set\(\[)|\[\]|\{\})/,
  ),
  needsTask: /\bnpm_(?:package|lifecycle|config|execpath)|\bINIT_CWD\b/,
};

export const reach: Reach = { tools: [...runners, ...linters, compiler], linker, ties };
