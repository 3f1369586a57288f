// Preloaded into every Node process of a watched run.
const { syncBuiltinESMExports } = require("node:module");
const { isMainThread, MessagePort } = require("node:worker_threads");
const { watchAccess } = require("./access.cjs");
const { startCoverage, takeCoverage } = require("./coverage.cjs");
const { watchReflection } = require("./reflection.cjs");
const { sight } = require("./task.cjs");

/** Runners kill their workers without warning, so a worker hands over what it has before each message it sends. */
function takeBefore(owner, method) {
  const original = owner[method];
  if (!original) return;
  owner[method] = function (...args) {
    takeCoverage();
    return original.apply(this, args);
  };
}

function start() {
  startCoverage();
  watchAccess();
  watchReflection();
  syncBuiltinESMExports();
  process.on("exit", takeCoverage);
  takeBefore(process, "kill");
  if (isMainThread) takeBefore(process, "send");
  else takeBefore(MessagePort.prototype, "postMessage");
  sight({ type: "watching" });
}

// The process of `node --test` runs no test itself, and has no inspector.
if (!process.execArgv.includes("--test")) start();
