import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gitRepo, requireTools } from "@crossexamine/testkit";
import { execa } from "execa";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { action, root } from "./runner.ts";

const read = (path) => readFileSync(join(root, path), "utf8");

test("no shell line of the action holds an expression", () => {
  expect(action.runs.steps.filter(({ run }) => run?.includes("${{"))).toEqual([]);
});

test("a release can publish without a token that expires", () => {
  const { permissions, steps } = parse(read(".github/workflows/release.yml")).jobs.release;
  expect(permissions["id-token"]).toBe("write");
  expect(steps.at(-1).with.publish).toContain("vars.NPM_TRUSTED_PUBLISHING == 'true' ||");
});

test("actionlint accepts the workflows, the example and the action's steps", async (context) => {
  requireTools(context, "actionlint");
  const own = readdirSync(join(root, ".github/workflows")).map((name) => `.github/workflows/${name}`);
  // actionlint reads only an action's metadata, so its steps are also given to it as a job.
  const inputs = Object.fromEntries(Object.keys(action.inputs).map((name) => [name, { type: "string" }]));
  const asJob = {
    on: { workflow_call: { inputs } },
    jobs: { all: { "runs-on": "ubuntu-latest", steps: action.runs.steps } },
  };
  const repo = gitRepo({
    ...Object.fromEntries(["action.yml", ...own].map((path) => [path, read(path)])),
    ".github/workflows/example.yml": read("examples/workflows/crossexamine.yml").replace(
      "OWNER/crossexamine@COMMIT",
      "./",
    ),
    ".github/workflows/steps.yml": stringify(asJob, { lineWidth: 0 }),
  });
  expect(await execa("actionlint", { cwd: repo.root, reject: false })).toMatchObject({ exitCode: 0, stdout: "" });
});
