import { createRequire } from "node:module";
import { join } from "node:path";

const { describeError, report, root, task } = createRequire(import.meta.url)("./task.cjs");

function resultOf({ mode, fails, result }) {
  if (fails) return { status: "expected_failure" };
  if (result?.state === "pass") return { status: "passed" };
  if (result?.state !== "fail") return mode === "run" && !result ? undefined : { status: "skipped" };
  const [error] = result.errors ?? [];
  const described = describeError(error, /^(?:Test|Hook) timed out/.test(error?.message));
  const kind = error?.expected !== undefined && error.name === "Error" ? "assertion" : described.kind;
  const frames = error?.stacks?.map(({ file, line }) => ({ path: file, line }));
  const hookFailed = Object.values(result.hooks ?? {}).some((state) => state !== "pass");
  return { status: "failed", phase: hookFailed ? "hook" : "call", error: { ...described, kind, frames } };
}

const reportProblem = (error) => report({ type: "problem", message: `${error.name}: ${error.message}` });

/** Returns whether every test came to an end. */
function reportSuite(suite, names) {
  for (const error of suite.result?.errors ?? []) reportProblem(error);
  const ended = suite.tasks.map((each) => {
    if (each.tasks) return reportSuite(each, [...names, each.name]);
    const result = each.result?.state === "run" ? undefined : resultOf(each);
    if (result) report({ type: "test", names: [...names, each.name], ...result });
    return result !== undefined;
  });
  return ended.every(Boolean);
}

export default class Reporter {
  #done = false;

  /** Vitest 3 and later. */
  onTestRunEnd(modules, errors) {
    const files = modules.map((each) => each.task);
    this.onFinished(files, errors);
  }

  onFinished(files = [], errors = []) {
    if (this.#done) return;
    this.#done = true;
    // The file on the command line is only a filter, which others may match too.
    const ended = files
      .filter(({ filepath }) => filepath === join(root, task.test))
      .map((file) => reportSuite(file, []));
    for (const error of errors) reportProblem(error);
    if (ended.every(Boolean)) report({ type: "end" });
  }
}
