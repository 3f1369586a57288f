// Writes each library's .d.ts files. One compiler run serves them all, where tsup would start one for each.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { isAbsolute, join } from "node:path";
import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";

const emitted = ".cache/declarations";
const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");

/** The declarations that a manifest promises, such as `bundle/index`. */
function entriesOf(folder) {
  const { exports } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return Object.values(exports).flatMap(({ types }) => /^\.\/dist\/(.+)\.d\.ts$/.exec(types)?.[1] ?? []);
}

/** Keeps only what the entries export, so that users' compilers never read a private module or its imports. */
async function rollUp(folder) {
  const bundle = await rollup({
    input: Object.fromEntries(entriesOf(folder).map((name) => [name, join(emitted, folder, "src", `${name}.d.ts`)])),
    external: (id) => !id.startsWith(".") && !isAbsolute(id),
    plugins: [dts()],
  });
  const dir = join(folder, "dist");
  const earlier = existsSync(dir) ? readdirSync(dir, { recursive: true }) : [];
  for (const file of earlier.filter((name) => name.endsWith(".d.ts"))) rmSync(join(dir, file));
  await bundle.write({ dir });
}

rmSync(emitted, { recursive: true, force: true });
execFileSync(process.execPath, [tsc, "-p", "tooling/tsconfig.declarations.json", "--outDir", emitted], {
  stdio: "inherit",
});
for (const name of readdirSync("packages")) {
  if (existsSync(join("packages", name, "package.json"))) await rollUp(join("packages", name));
}
