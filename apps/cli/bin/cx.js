#!/usr/bin/env node
// This folder is CommonJS, because starting the ES module loader would take much of the time that a hook may add.
const [command, ...args] = process.argv.slice(2);

if (command === "hook" && !args.includes("--help") && !args.includes("-h")) {
  require("../dist/hook/main.cjs");
} else if (!process.getBuiltinModule) {
  console.error(`cx: This is Node ${process.versions.node}. Install Node 20.19, or a later LTS release.`);
  process.exitCode = 2;
} else if (command === "check" && !args.some((arg) => /^--(?:seat|execute|report)/.test(arg))) {
  require("../dist/check/main.cjs");
} else {
  require("node:module").enableCompileCache?.();
  import("../dist/main.js");
}
