const { join } = require("node:path");
const { describeError, report, root, task } = require("./task.cjs");

const isOurs = ({ file }) => file === join(root, task.test);

function reportTest(test, result) {
  report({ type: "test", names: test.titlePath(), ...result });
  process.stdout.write(`${result.status}: ${test.fullTitle()}\n${result.error ? `${result.error.stack}\n` : ""}`);
}

function reportFailure(runnable, cause) {
  const error = describeError(cause, /^Timeout of \d+ms exceeded/.test(cause?.message));
  const test = runnable.type === "test" ? runnable : runnable.ctx?.currentTest;
  if (test) reportTest(test, { status: "failed", phase: runnable.type === "test" ? "call" : "hook", error });
  else report({ type: "problem", message: `${runnable.title}: ${error.message}` });
}

module.exports = function Reporter(runner) {
  // Mocha adds the files that its settings name to the one on the command line.
  runner.suite.suites = runner.suite.suites.filter(isOurs);
  runner.suite.tests = runner.suite.tests.filter(isOurs);
  runner.on("pass", (test) => reportTest(test, { status: "passed" }));
  runner.on("pending", (test) => reportTest(test, { status: "skipped" }));
  runner.on("fail", reportFailure);
  runner.on("end", () => report({ type: "end" }));
};
