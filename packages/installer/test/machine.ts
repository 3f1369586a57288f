import { lstatSync, readdirSync, readFileSync, readlinkSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { agentShell, tempDir, writeFiles } from "@crossexamine/testkit";
import { execaSync } from "execa";
import { agentNames, applyPlan, inspectInstall, planInstall, planUninstall } from "../src/index.ts";

/** Stands in for the CLI: logs each call, then answers as the variables or the commit message say. */
const standIn = `
const fs = require("node:fs");
const args = process.argv.slice(2);
if (args[0] === "--version") process.exit(0);
const input = fs.readFileSync(args[1] === "--commit-msg" ? args[2] : 0, "utf8");
const transcript = /"transcript_path":"(.*?)"/.exec(input)?.[1];
const exported = transcript && { mode: fs.statSync(transcript).mode & 0o777, ...JSON.parse(fs.readFileSync(transcript)) };
fs.appendFileSync(__filename + ".log", JSON.stringify({ args, input, exported }) + "\\n");
process.stdout.write(process.env.ANSWER ?? "");
process.exitCode = input.includes("false claim") ? 1 : Number(process.env.STATUS ?? 0);
`;

/** Every file, link and folder below the root, with its mode and content. */
export function contentsOf(root) {
  const describe = (path) => {
    const entry = lstatSync(path);
    if (entry.isSymbolicLink()) return `-> ${readlinkSync(path)}`;
    return `${entry.mode.toString(8)} ${entry.isFile() ? readFileSync(path, "latin1") : ""}`;
  };
  return Object.fromEntries(readdirSync(root, { recursive: true }).map((name) => [name, describe(join(root, name))]));
}

/** A home folder, a PATH with only what the hooks may rely on, and a CLI in a folder with an awkward name. */
export function machine(homeFiles = {}, surroundings = {}) {
  const home = tempDir(homeFiles);
  const bin = tempDir();
  for (const tool of new Set(["sh", agentShell(), "cat", "mkdir", "rmdir", "dirname", "basename", "git"])) {
    symlinkSync(execaSync("sh", ["-c", `command -v ${tool}`]).stdout, join(bin, tool));
  }
  const name = `it's "é" $HOME \`x\` $&/cx.cjs`;
  const launcher = { node: process.execPath, script: join(tempDir({ [name]: standIn, [`${name}.log`]: "" }), name) };
  const env = { HOME: home, PATH: bin };
  const request = { agents: agentNames, level: "user", env, launcher, ...surroundings };
  const applied = (plan) => {
    applyPlan(plan);
    return plan;
  };

  return {
    home,
    env,
    launcher,
    request,
    read: (path) => readFileSync(join(home, path), "utf8"),
    install: (changes = {}) => applied(planInstall({ ...request, ...changes })),
    uninstall: (changes = {}) => applied(planUninstall({ ...request, level: undefined, ...changes })),
    status: (target, changes = {}) => inspectInstall({ ...request, ...changes }).find((each) => each.target === target),
    calls: () => (readFileSync(`${launcher.script}.log`, "utf8").match(/.+/g) ?? []).map((line) => JSON.parse(line)),
    putNodeOnPath: () => symlinkSync(process.execPath, join(bin, "node")),
    putCxOnPath() {
      writeFiles(bin, {
        cx: `#!${process.execPath}\n${standIn.replace("__filename", () => JSON.stringify(launcher.script))}`,
      });
    },
  };
}
