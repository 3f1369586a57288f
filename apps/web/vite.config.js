import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("../../", import.meta.url);
const { paths } = JSON.parse(readFileSync(new URL("tsconfig.json", root), "utf8")).compilerOptions;

/** The page uses only a few small entries of the libraries, and is built from their source. */
const alias = Object.entries(paths)
  .filter(([name]) => !name.includes("*"))
  .map(([find, [target]]) => ({ find, replacement: fileURLToPath(new URL(target, root)) }));

export default {
  root: "page",
  resolve: { alias },
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    // The content security policy allows no inline script and no data URL, and the server reads one flat folder.
    assetsDir: "",
    assetsInlineLimit: 0,
    modulePreload: false,
    license: { fileName: "THIRD-PARTY-NOTICES.txt" },
  },
};
