import { posix } from "node:path";
import type { CheckSupport } from "../contract/checks.ts";
import { findFile } from "../files/project.ts";
import { gradleSettings, programFor, reactorOf } from "./builds.ts";

export const checks: CheckSupport = {
  tools: [{ commands: ["ktlint"], writes: ["-F", "--format"], reads: /\.kts?$/ }],
  actions: Object.fromEntries(
    ["gradle/gradle-build-action", "gradle/actions/setup-gradle"].map((name) => [
      name,
      (inputs) => ({
        script: inputs.arguments ? `gradle ${inputs.arguments.replaceAll("\n", " ")}` : "",
        folder: inputs["build-root-directory"],
      }),
    ]),
  ),
  async adapt([program = "", ...args], project, cwd) {
    const tool = (["mvn", "gradle"] as const).find((name) => [name, `${name}w`].includes(posix.basename(program)));
    if (!tool) return undefined;
    // `verify` is all of `install` but the copy into the user's repository.
    const goals = args.map((arg) => (tool === "mvn" && arg === "install" ? "verify" : arg));
    return [
      await programFor(tool, project, cwd),
      ...goals.filter((arg) => !["--scan", "--daemon", "-U"].includes(arg)),
    ];
  },
  async spans([program = ""], project, cwd, folder) {
    if (program.startsWith("mvn")) return (await reactorOf(project, folder)) === cwd;
    return !findFile(project, folder, ...gradleSettings);
  },
};
