// Sees which files the test's own code reads or writes, and which programs it starts.
const childProcess = require("node:child_process");
const fs = require("node:fs");
const { basename, dirname, relative, resolve } = require("node:path");
const { fileURLToPath } = require("node:url");
const { isCalledByTest, precede } = require("./calls.cjs");
const { absentFiles, inRepository, observe, root, sight, task } = require("./task.cjs");

const code = new Set(task.watch.code);
const other = new Set(task.watch.other);

const readers = ["readFile", "open", "createReadStream", "stat", "lstat", "exists", "access", "copyFile", "cp"];
const writers = ["writeFile", "appendFile", "createWriteStream", "truncate", "unlink", "rm", "rename"];
const listers = ["readdir", "opendir"];
const starters = ["spawn", "execFile", "exec", "fork"];

function onFile(kind, method, target) {
  const path = typeof target === "number" ? undefined : inRepository(target);
  if (path === undefined) return;
  const isGit = path.split("/")[0] === ".git";
  if (!isGit && !code.has(path) && !other.has(path)) return;
  if (isCalledByTest()) observe(isGit ? "git_read" : kind, path);
  else if (other.has(path) && kind === "source_read" && /^(?:read|open|create)/.test(method)) {
    sight({ type: "executed", path, called: [], loaded: [[1, 1]] });
  }
}

function onListing([target, options]) {
  const folder = resolve(target instanceof URL ? fileURLToPath(target) : String(target));
  const isListed = (file) => (options?.recursive ? file.startsWith(`${folder}/`) : dirname(file) === folder);
  const absent = absentFiles.find((path) => isListed(resolve(root, path)));
  if (absent && isCalledByTest()) observe("name_probe", `./${absent}`);
}

/** Vitest 5 starts this without our observers. It only ends stray workers. */
const watchdog = "/node_modules/vitest/dist/workers/watchdog.js";

function onCommand([command, ...rest]) {
  if (String(command).endsWith(watchdog)) return;
  const options = rest.find((each) => typeof each === "object" && each !== null && !Array.isArray(each)) ?? {};
  if (!(options.env ?? process.env).NODE_OPTIONS?.includes(__dirname)) sight({ type: "blind" });
  const words = [...String(command).split(" "), ...(Array.isArray(rest[0]) ? rest[0].map(String) : [])];
  // A changed script in another language runs unseen.
  if ([...other].some((path) => words.some((word) => word.includes(basename(path))))) sight({ type: "blind" });
  if (!isCalledByTest()) return;
  const folder = resolve(String(options.cwd ?? "."));
  const argv = Array.isArray(rest[0]) ? [command, ...rest[0]] : ["sh", "-c", command];
  sight({ type: "command", argv: argv.map(String), cwd: relative(root, folder) });
  const isHere = `${folder}/`.startsWith(`${root}/`);
  if (basename(words[0]) === "git" && isHere && !words.includes("-C") && words[1] !== "init") {
    observe("git_read", words.slice(0, 2).join(" "));
  }
}

function watchAccess() {
  for (const method of [...readers, ...writers, ...listers]) {
    const onAccess = ([target]) => onFile(readers.includes(method) ? "source_read" : "write", method, target);
    const look = listers.includes(method) ? onListing : onAccess;
    precede(fs, method, look);
    precede(fs, `${method}Sync`, look);
    precede(fs.promises, method, look);
  }
  for (const method of starters) {
    precede(childProcess, method, onCommand);
    precede(childProcess, `${method}Sync`, onCommand);
  }
}

module.exports = { watchAccess };
