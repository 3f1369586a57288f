const { resolve } = require("node:path");
const { describeError, report, root, task } = require("./task.cjs");

const phases = { hookFailed: "hook", subtestsFailed: "subtest", cancelledByParent: "hook" };

function resultOf(passed, { skip, todo, details }) {
  if (todo !== undefined && todo !== false) return { status: "expected_failure" };
  if (skip !== undefined && skip !== false) return { status: "skipped" };
  if (passed) return { status: "passed" };
  const { failureType, cause = details.error } = details.error;
  const error = describeError(cause, failureType === "testTimeoutFailure");
  return { status: "failed", phase: phases[failureType] ?? "call", error };
}

/** Node reports the file as a test when it holds none, or when its process ends badly. */
const isFile = ({ name, nesting }) => nesting === 0 && resolve(name) === resolve(root, task.test);

module.exports = async function* (events) {
  const names = [];
  let crash;
  for await (const { type, data } of events) {
    if (type === "test:stdout" || type === "test:stderr") yield data.message;
    if (type === "test:stderr") crash ??= /^\w*Error\b.*/m.exec(data.message)?.[0];
    if (type === "test:start") names.splice(data.nesting, names.length, data.name);
    if (type !== "test:pass" && type !== "test:fail") continue;
    if (isFile(data) && type === "test:fail") report({ type: "problem", message: crash ?? data.details.error.message });
    if (isFile(data) || data.details.type === "suite") continue;
    const path = [...names.slice(0, data.nesting), data.name];
    const result = resultOf(type === "test:pass", data);
    report({ type: "test", names: path, ...result });
    if (result.status !== "skipped") yield `${result.status}: ${path.join(" > ")}\n`;
    if (result.error) yield `${result.error.stack}\n`;
  }
  report({ type: "end" });
};
