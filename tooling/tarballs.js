// Packs the built CLI and libraries into one folder. Unlike npm, pnpm turns `workspace:` ranges into versions.
import { resolve } from "node:path";
import { pnpm } from "./pnpm.js";

const folder = resolve(process.env.INIT_CWD ?? ".", process.argv[2] ?? "tarballs");
pnpm("--filter", "./packages/*", "--filter", "@crossexamine/cli", "pack", "--pack-destination", folder);
console.log(`The tarballs are in ${folder}`);
