import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { gitRepo, requireTools, tempDir } from "@crossexamine/testkit";
import { findRepository, runTrial, takeSnapshot } from "@crossexamine/verifier";
import { planInstall } from "@crossexamine/verifier/internal";
import { afterEach, expect, test, vi } from "vitest";
import { fileServer, tarball } from "./servers.ts";
import { installing, resultsOf, run, sandboxNamed, setVariables } from "./support.ts";

afterEach(() => vi.unstubAllEnvs());

function zip(files) {
  const folder = tempDir(files);
  const script = "import sys, zipfile\nwith zipfile.ZipFile('out.zip', 'w') as z: [z.write(f) for f in sys.argv[1:]]";
  execFileSync("python3", ["-c", script, ...Object.keys(files)], { cwd: folder });
  return readFileSync(join(folder, "out.zip"));
}

const wheelInfo = (name) => ({
  [`${name}-1.0.dist-info/METADATA`]: `Metadata-Version: 2.1\nName: ${name}\nVersion: 1.0\n`,
  [`${name}-1.0.dist-info/WHEEL`]: "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
  [`${name}-1.0.dist-info/RECORD`]: "",
});

async function statusOf(intake, sandbox, revision, runner, path, content) {
  const { snapshot } = await intake.state(revision);
  const trial = await runTrial({ snapshot, sandbox, runner, test: { path, content }, deadlineMs: 100_000 });
  return trial.tests[0]?.status ?? trial.output;
}

test("Python: installs test groups and a runner, and a moved environment loads the state's own code", async (context) => {
  requireTools(context, "pytest");
  const sandbox = await sandboxNamed("copy");
  const index = await fileServer();
  const publish = (name, files) => {
    index.files[`/${name}/`] = `<a href="/${name}-1.0-py3-none-any.whl">wheel</a>`;
    index.files[`/${name}-1.0-py3-none-any.whl`] = zip({ ...wheelInfo(name), ...files });
  };
  const ownPytest = execFileSync("python3", ["-c", "import pytest; print(pytest.__path__[0])"], { encoding: "utf8" });
  publish("pytest", { "lent.pth": join(ownPytest.trim(), "..") });
  publish("rate", { "rate.py": "RATE = 2" });
  setVariables({ PIP_INDEX_URL: index.origin, PIP_EXTRA_INDEX_URL: index.origin, PIP_FIND_LINKS: tempDir() });
  const repo = gitRepo({
    "pyproject.toml": `[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]
[dependency-groups]\ntest = [{ include-group = "rates" }]\nrates = ["rate"]\ndocs = ["absent"]`,
    "backend.py": `import os, zipfile
def build_editable(folder, *_, **__):
    with zipfile.ZipFile(folder + "/shop-1.0-py3-none-any.whl", "w") as wheel:
        for name, text in {**${JSON.stringify(wheelInfo("shop"))}, "shop.pth": os.path.abspath("src")}.items():
            wheel.writestr(name, text)
    return "shop-1.0-py3-none-any.whl"`,
    "src/shop.py": "NET = 1",
  });
  repo.commit({ "src/shop.py": "NET = 10" });
  const intake = await installing(repo, sandbox);
  const content = "import rate, shop\ndef test_price():\n    assert shop.NET * rate.RATE == 20\n";
  const statusAt = (revision) => statusOf(intake, sandbox, revision, "pytest", "tests/test_shop.py", content);
  expect([await statusAt("HEAD~1"), await statusAt("HEAD")]).toEqual(["failed", "passed"]);
  expect(resultsOf(intake)).toEqual(["pip: installed", "pip: reused"]);
});

test("Go: modules come from the user's proxy, and the run needs no network", async (context) => {
  requireTools(context, "go", "python3");
  const sandbox = await sandboxNamed("bwrap", context);
  const proxy = await fileServer();
  const module = {
    "example.com/rate@v1.0.0/go.mod": "module example.com/rate\n",
    "example.com/rate@v1.0.0/rate.go": "package rate\nconst Rate = 2\n",
  };
  const at = "/example.com/rate/@v/v1.0.0";
  const [goMod] = Object.values(module);
  Object.assign(proxy.files, {
    [`${at}.info`]: '{"Version":"v1.0.0"}',
    [`${at}.mod`]: goMod,
    [`${at}.zip`]: zip(module),
  });
  const sha256 = (text, encoding) => createHash("sha256").update(text).digest(encoding);
  const sum = (files) =>
    `h1:${sha256(
      Object.entries(files)
        .map(([name, text]) => `${sha256(text, "hex")}  ${name}\n`)
        .join(""),
      "base64",
    )}`;
  setVariables({ GOPROXY: proxy.origin, GOSUMDB: "off" });
  const repo = gitRepo({
    "shop/go.mod": "module shop\n\ngo 1.19\n\nrequire example.com/rate v1.0.0\n",
    "shop/shop.go": 'package shop\nimport "example.com/rate"\nconst Price = 10 * rate.Rate\n',
    "shop/go.sum": `example.com/rate v1.0.0 ${sum(module)}\nexample.com/rate v1.0.0/go.mod ${sum({ "go.mod": goMod })}\n`,
  });
  const intake = await installing(repo, sandbox);
  const { snapshot } = await intake.state("HEAD");
  expect(await run(snapshot, sandbox, "cd shop && go build -v")).toMatchObject({
    exitCode: 0,
    output: expect.stringContaining("shop"),
  });
  expect(intake.setups).toMatchObject([{ strategy: "go", markers: ["shop/go.mod", "shop/go.sum"] }]);
});

test("Cargo: crates come from the user's mirror, and the lockfile that this writes is kept", async (context) => {
  requireTools(context, "cargo");
  const sandbox = await sandboxNamed("bwrap", context);
  const mirror = await fileServer();
  const manifest = (name) => `[package]\nname = "${name}"\nversion = "1.0.0"\nedition = "2021"\n`;
  const crate = tarball("rate-1.0.0", { "Cargo.toml": manifest("rate"), "src/lib.rs": "pub const RATE: u8 = 2;" });
  const cksum = createHash("sha256").update(crate).digest("hex");
  Object.assign(mirror.files, {
    "/config.json": JSON.stringify({ dl: `${mirror.origin}/crates` }),
    "/ra/te/rate": JSON.stringify({ name: "rate", vers: "1.0.0", deps: [], features: {}, cksum }),
    "/crates/rate/1.0.0/download": crate,
  });
  const config = `[source.crates-io]\nreplace-with = "mirror"\n[source.mirror]\nregistry = "sparse+${mirror.origin}/"`;
  setVariables({
    CARGO_HOME: tempDir({ "config.toml": config }),
    RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), ".rustup"),
  });
  const repo = gitRepo({ "Cargo.toml": `${manifest("shop")}[dependencies]\nrate = "1"\n`, "src/lib.rs": "" });
  const intake = await installing(repo, sandbox);
  const content = "#[test]\nfn is_two() { assert_eq!(rate::RATE, 2); }";
  expect(await statusOf(intake, sandbox, "HEAD", "cargo", "tests/a.rs", content)).toBe("passed");
  expect(repo.git("status", "--porcelain")).toBe("");
});

const plansOf = async (repo) => planInstall(await takeSnapshot(await findRepository(repo.root)));
const needy = (more) => ({ dependencies: { a: "1" }, ...more });

test.for([
  ["npm ci", { "package.json": needy(), "package-lock.json": "{}" }],
  ["pnpm@8 .* --frozen-lockfile", { "package.json": needy(), "pnpm-lock.yaml": "lockfileVersion: '6.0'" }],
  ["pnpm@9.1.0 ", { "package.json": needy({ packageManager: "pnpm@9.1.0+sha512.0" }) }],
  [
    "yarn@1 .* --frozen-lockfile",
    { "package.json": needy({ packageManager: "yarn@https://example.com/a" }), "yarn.lock": "" },
  ],
  ["cli-dist@4 yarn install --immutable", { "package.json": needy(), "yarn.lock": "__metadata:" }],
  ["bun install --frozen-lockfile", { "package.json": needy(), "bun.lock": "" }],
  [
    "uv sync --frozen --extra=tests uv",
    { "uv.lock": "", "pyproject.toml": "[project.optional-dependencies]\ntests = []\ndev = []\nlatest = []" },
  ],
  ["poetry install --no-interaction --with=dev", { "pyproject.toml": "[tool.poetry.group.dev]" }],
  [
    "=requirements.txt .*=requirements/test.txt .* pytest$",
    { "requirements.txt": "", "requirements/test.txt": "", "requirements/docs.txt": "" },
  ],
  ["--editable .\\[testing\\]", { "setup.py": 'setup(extras_require={"docs": [], "testing": ["a"]})' }],
  ["^$", { "package.json": {}, "examples/a/package.json": needy(), "test/go.mod": "require a v1" }],
])("plans %s", async ([expected, files]) => {
  const plans = await plansOf(gitRepo(files));
  expect(plans.flatMap(({ steps }) => steps.flatMap(({ ways }) => ways[0])).join(" ")).toMatch(new RegExp(expected));
});

test("the key follows what gets installed, copied folders and patches included, and no other source", async () => {
  const repo = gitRepo({ "package.json": { dependencies: { a: "file:./a" } }, "yarn.lock": "", "a/index.js": "" });
  const keys = [];
  for (const path of ["index.js", "src/b.js", "a/index.js", "patches/a.patch", "yarn.lock"]) {
    repo.write({ [path]: "changed" });
    keys.push((await plansOf(repo))[0].key);
  }
  expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 0, 2, 3, 4]);
});
