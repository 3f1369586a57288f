// The task that the engine left beside these scripts, and the way to answer it.
const { closeSync, existsSync, openSync, writeSync } = require("node:fs");
const { join, resolve } = require("node:path");
const { fileURLToPath } = require("node:url");

const task = require(join(__dirname, "task.json"));
const root = process.env.CROSSEXAMINE_ROOT ?? process.cwd();
const testPaths = new RegExp(task.testPaths);
const sighted = new Set();

/** The changed files that only the other side has. */
const absentFiles = [task.watch?.code ?? [], task.watch?.other ?? []]
  .flat()
  .filter((path) => !existsSync(join(root, path)));

function append(name, line) {
  const descriptor = openSync(join(task.outputDir, name), "a");
  writeSync(descriptor, `${line}\n`);
  closeSync(descriptor);
}

const report = (record) => append("report.jsonl", JSON.stringify(record));

function sight(record) {
  const line = JSON.stringify(record);
  if (!sighted.has(line)) append("observed.jsonl", line);
  sighted.add(line);
}

const observe = (kind, subject) => sight({ type: "observation", kind, subject });

/** The path from the repository's root, unless it lies outside or among the dependencies. */
function inRepository(pathOrUrl) {
  const text = String(pathOrUrl);
  const absolute = text.startsWith("file:///") ? fileURLToPath(text) : resolve(text);
  if (!absolute.startsWith(`${root}/`)) return undefined;
  const path = absolute.slice(root.length + 1);
  return path.includes("node_modules/") ? undefined : path;
}

const isTest = (path) => path !== undefined && (path === task.test || testPaths.test(path));

function describeError(error, isTimeout = false) {
  const name = String(error?.name ?? "Error");
  const isAssertion = /Assertion/.test(name) || error?.code === "ERR_ASSERTION" || error?.matcherResult !== undefined;
  const kind = isAssertion ? "assertion" : "exception";
  const message = String(error?.message ?? error);
  return { kind: isTimeout ? "timeout" : kind, name, message, stack: String(error?.stack ?? "") };
}

module.exports = { absentFiles, describeError, inRepository, isTest, observe, report, root, sight, task };
