import { expect, test } from "vitest";
import { find, scripts } from "./find.ts";

const ci = (...steps) => ({
  ".github/workflows/ci.yml": `on: push\njobs:\n  check:\n    runs-on: ubuntu-latest\n    steps:\n${steps.map((step) => `      - run: ${step}\n`).join("")}`,
});
const kindsOf = ({ checks }) => Object.fromEntries(checks.map(({ name, check }) => [name, check.kind]));

const tasks = `mode="\${1:-all}"
vet() { go vet ./...; }
unit() { go test ./...; }
covered() { unit; }
case "$mode" in
  static) vet ;;
  quick | coverage) covered ;;
  all) vet; unit ;;
  mutation) go-mutesting ./... ;;
  ship) npm publish ;;
esac
`;

test("a script is read by the branch that its argument picks", async () => {
  const calls = ["static", "coverage", "mutation", "ship"].map((name) => `sh do.sh ${name}`);
  const found = await find({ "do.sh": tasks, ...ci(...calls) });
  expect(kindsOf(found)).toEqual({ "sh do.sh static": "lint", "sh do.sh coverage": "test" });
  expect(Object.keys(found.whys)).toEqual(calls.slice(2));
});

test("a script that runs tests after a linter does not pass for a linter", async () => {
  const found = await find({
    "do.sh": tasks,
    "both.sh": "go vet ./...\ngo test ./...\n",
    ...ci("sh do.sh all", "sh both.sh"),
  });
  expect(kindsOf(found)).toEqual({ "sh do.sh all": "other", "sh both.sh": "other" });
});

test("a task that an instruction file names and the project lacks is no check", async () => {
  const instructions = [{ path: "AGENTS.md", text: "Run `npm run lint` and `npm run typecheck` before a commit." }];
  const found = await find(scripts({ lint: "eslint ." }), { instructions, present: ["node_modules"] });
  expect([found.names, found.whys]).toEqual([
    ["npm run lint"],
    { "npm run typecheck": "the project has no such task" },
  ]);
});
