// Sees which files the test's own code reads or writes, and which programs it starts.
const childProcess = require("node:child_process");
const fs = require("node:fs");
const { basename, resolve } = require("node:path");
const vm = require("node:vm");
const { changedFileWith } = require("./coverage.cjs");
const { inRepository, isTest, observe, root, sight, task } = require("./task.cjs");

const code = new Set(task.watch.code);
const other = new Set(task.watch.other);

const readers = ["readFile", "open", "createReadStream", "stat", "lstat", "copyFile", "cp"];
const writers = ["writeFile", "appendFile", "createWriteStream", "truncate", "unlink", "rm", "rename"];
const starters = ["spawn", "execFile", "exec", "fork"];

/** Node's loader and its assertions read source on a test's behalf. */
const honestReader = /^node:internal\/(?:modules|source_map|assert|errors|util\/inspect)/;

/** The files on the stack, innermost first, without those of the observers. */
function callers() {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Object.assign(Error, { prepareStackTrace: (_, sites) => sites, stackTraceLimit: 12 });
  const sites = new Error().stack;
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  const files = Array.isArray(sites) ? sites.map((site) => site.getFileName()) : [];
  return files.filter((file) => file && !file.startsWith(__dirname));
}

function isCalledByTest() {
  const caller = callers().find((file) => !file.startsWith("node:") || honestReader.test(file));
  return caller !== undefined && !caller.startsWith("node:") && isTest(inRepository(caller));
}

/** Calls `look` before each call. A proxy keeps the function's own properties, which `promisify` needs. */
function precede(owner, name, look) {
  if (typeof owner[name] !== "function") return;
  owner[name] = new Proxy(owner[name], {
    apply(original, self, args) {
      try {
        look(args, self);
      } catch {
        // An error here would surface in the test, and change the result that is being watched.
      }
      return Reflect.apply(original, self, args);
    },
  });
}

function onFile(kind, method, target) {
  const path = typeof target === "number" ? undefined : inRepository(target);
  if (path === undefined) return;
  const isGit = path.split("/")[0] === ".git";
  if (!isGit && !code.has(path) && !other.has(path)) return;
  if (isCalledByTest()) observe(isGit ? "git_read" : kind, path);
  else if (other.has(path) && kind === "source_read" && !method.endsWith("stat")) {
    sight({ type: "executed", path, called: [], loaded: [[1, 1]] });
  }
}

function onCommand([command, ...rest]) {
  const options = rest.find((each) => typeof each === "object" && each !== null && !Array.isArray(each)) ?? {};
  if (!(options.env ?? process.env).NODE_OPTIONS?.includes(__dirname)) sight({ type: "blind" });
  if (!isCalledByTest()) return;
  const words = [...String(command).split(" "), ...(Array.isArray(rest[0]) ? rest[0] : [])];
  const isHere = `${resolve(String(options.cwd ?? "."))}/`.startsWith(`${root}/`);
  if (basename(words[0]) === "git" && isHere && !words.includes("-C") && words[1] !== "init") {
    observe("git_read", words.slice(0, 2).join(" "));
  }
}

/** A function's text gives away the source as well as the file does. */
function watchFunctionText(prototype) {
  const textOf = prototype.toString;
  precede(prototype, "toString", (_, self) => {
    const path = isCalledByTest() ? changedFileWith(textOf.call(self)) : undefined;
    if (path) observe("source_read", path);
  });
}

function watchAccess() {
  for (const method of [...readers, ...writers]) {
    const look = ([target]) => onFile(readers.includes(method) ? "source_read" : "write", method, target);
    precede(fs, method, look);
    precede(fs, `${method}Sync`, look);
    precede(fs.promises, method, look);
  }
  for (const method of starters) {
    precede(childProcess, method, onCommand);
    precede(childProcess, `${method}Sync`, onCommand);
  }
  watchFunctionText(Function.prototype);

  // Jest gives each test file a context of its own, with its own Function.
  const { createContext } = vm;
  vm.createContext = (...args) => {
    const context = createContext(...args);
    watchFunctionText(vm.runInContext("Function.prototype", context));
    return context;
  };
}

module.exports = { watchAccess };
