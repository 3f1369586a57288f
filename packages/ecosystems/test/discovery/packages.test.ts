import { expect, test } from "vitest";
import { packagesIn, recogniseCheck, taskCall } from "../../src/index.ts";

const projectOf = (files) => ({ paths: new Set(Object.keys(files)), read: async (path) => files[path] });

test.for([
  [
    { "a/pyproject.toml": '[project]\nname = "shop"\ndependencies = ["flask>=3"]', "a/requirements.txt": "rich\n" },
    "shop",
    ["flask", "rich"],
  ],
  [{ "a/pyproject.toml": '[tool.poetry]\nname = "shop"\n[tool.poetry.dependencies]\nflask = "^3"' }, "shop", ["flask"]],
  [
    { "a/go.mod": "module example.com/shop\n\nrequire (\n\texample.com/cart v1.0.0\n)\n" },
    "example.com/shop",
    ["example.com/cart"],
  ],
  [{ "a/Cargo.toml": '[package]\nname = "shop"\n[dev-dependencies]\ncart = { path = "../cart" }' }, "shop", ["cart"]],
])("the package of %j", async ([files, name, dependencies]) => {
  expect(await packagesIn(projectOf(files), "a")).toEqual([{ name, dependencies }]);
  expect(await packagesIn(projectOf(files), ".")).toEqual([]);
});

test.for([
  ["pnpm --loglevel warn -r build", { names: ["build"], packages: [], definedIn: ["*"] }],
  ["pnpm -F api -F web test", { packages: ["api", "web"] }],
  ["npm test -w api -- -w 2", { packages: ["api"], args: ["--", "-w", "2"] }],
  ["npm t", { names: ["test"] }],
  ["npm run t", { names: ["t"] }],
  ["yarn check", { needsNoTask: true }],
  ["bun lint", { names: ["lint"], mayBeProgram: true }],
  ["just run web", { names: ["run"], args: ["web"] }],
])("the call %s", ([command, call]) => {
  expect(taskCall(command.split(" ")).call).toMatchObject(call);
});

test.for(["make run", "just run test", "bun build", "bun test-server.ts", "pnpm ci"])("%s is no check", (command) => {
  expect(recogniseCheck(command.split(" "))).toBeUndefined();
});
