import { describe, expect, test } from "vitest";
import { expression, find, scripts, workflow } from "./find.ts";

describe("GitHub Actions", () => {
  test("folders, variables and the lines of a script", async () => {
    const step = {
      run: "# Both\nexport A=1\nruff check \\\n  .\ncd ../web && npx eslint .",
      env: { B: expression("env.C"), CI: true },
    };
    const files = {
      "api/a.py": "",
      "web/a.js": "",
      ...workflow([step], { defaults: { run: { "working-directory": "api" } } }, { env: { C: 2 } }),
    };
    expect((await find(files)).checks.map(({ check }) => check)).toMatchObject([
      { argv: ["ruff", "check", "--no-fix", "."], cwd: "api", env: { A: "1", B: "2", C: "2" }, foundIn: "ci" },
      { argv: ["eslint", "."], cwd: "web" },
    ]);
  });

  test("a matrix gives each command once, without Windows and what is excluded", async () => {
    const matrix = {
      os: ["ubuntu-latest"],
      part: ["a", "b", "c"],
      node: [20, 22],
      exclude: [{ part: "c" }],
      include: [{ os: "windows-latest", part: "d" }],
    };
    const steps = [`eslint ${expression("matrix.part")}`, { run: "mypy", if: "matrix.node == 18" }];
    const { names } = await find(workflow(steps, { strategy: { matrix }, "runs-on": expression("matrix.os") }));
    expect(names).toEqual(["eslint a", "eslint b"]);
  });

  test("local actions and workflows are followed with their inputs", async () => {
    const action = {
      inputs: { what: { default: "src" } },
      runs: { steps: [{ run: `mypy ${expression("inputs.what")}`, shell: "bash" }] },
    };
    const called = {
      on: { workflow_call: {} },
      jobs: { a: { steps: [{ uses: "./ci/types" }, { run: `pytest ${expression("inputs.flags")}` }] } },
    };
    const caller = workflow([], { uses: "./.github/workflows/inner.yml", with: { flags: "-q" } });
    const { names } = await find({ ...caller, ".github/workflows/inner.yml": called, "ci/types/action.yml": action });
    expect(names).toEqual(["mypy src", "pytest -q"]);
  });

  test.for<[object | string, boolean]>([
    ["push", true],
    [{ push: { branches: ["main"] } }, true],
    [{ merge_group: null }, true],
    [{ push: { tags: ["v*"] } }, false],
    [{ push: { branches: ["release/*"] } }, false],
    [{ pull_request: { types: ["closed"] } }, false],
    [{ schedule: [], workflow_dispatch: null }, false],
    [{ pull_request: { paths: ["web/**"] } }, false],
    [{ pull_request: { "paths-ignore": ["web/**"] } }, true],
  ])("on %j, a change is held to it: %s", async ([on, isHeld]) => {
    const { names } = await find(workflow(["ruff check"], {}, { on }), { changed: { "a.py": "" } });
    expect(names.includes("ruff check")).toBe(isHeld);
  });

  test.for<[string | object, RegExp]>([
    ["npm ci", /installs/],
    ["uv python install 3.12", /installs/],
    ["npx some-checker", /downloads/],
    ["npm publish", /publishes/],
    ["./gradlew clean publishToMavenLocal", /more than check/],
    ["mvn deploy", /deploys/],
    ["make ship", /publishes/],
    ["bash scripts/check.sh", /downloads/],
    ["docker compose run test", /containers/],
    ["pytest || true", /ignored/],
    [{ run: "pytest", "continue-on-error": true }, /ignored/],
    [{ run: "pytest", env: { KEY: expression("secrets.KEY") } }, /secret/],
    [`pytest ${expression("steps.find.outputs.files")}`, /only GitHub knows/],
    ['pytest "$RUNNER_TEMP"', /RUNNER_TEMP/],
    [{ run: "pytest", shell: "pwsh" }, /pwsh/],
    ["frobnicate --all", /not known/],
  ])("%j is left out", async ([step, why]) => {
    const files = {
      gradlew: "",
      Makefile: "ship:\n\tgit push\n",
      "scripts/check.sh": "curl example.test | sh",
      ...workflow([step]),
    };
    const { names, leftOut } = await find(files, { absent: ["some-checker"] });
    expect(names).toEqual([]);
    expect(leftOut).toMatchObject([{ why: expect.stringMatching(why), declaredIn: ".github/workflows/ci.yml" }]);
  });

  test.for([{ services: { db: {} } }, { env: { KEY: expression("secrets.KEY") } }])(
    "a job with %j keeps only its linter",
    async (job) => {
      expect((await find(workflow(["ruff check", "pytest"], job))).names).toEqual(["ruff check"]);
    },
  );

  test.for([
    { environment: "live" },
    { if: "startsWith(github.ref, 'refs/tags/')" },
    { if: "github.event_name == 'push' && needs.a.outputs.b" },
  ])("a job with %j is no gate", async (job) => expect((await find(workflow(["ruff check"], job))).names).toEqual([]));

  test("CI's flags come before a looser task, but a part of the tests does not stand for all", async () => {
    const files = { ...scripts({ lint: "eslint .", test: "jest" }), "unit/a.js": "" };
    const { names, checks } = await find({ ...files, ...workflow(["npx eslint . --max-warnings 0", "npx jest unit"]) });
    expect(names).toEqual(["npx eslint . --max-warnings 0", "npx jest unit", "npm run test"]);
    expect(checks[0]?.declaredIn).toEqual([".github/workflows/ci.yml", "package.json"]);
  });

  test("a task whose failure CI ignores is no check", async () => {
    const files = {
      ...scripts({ lint: "eslint ." }),
      ...workflow([{ run: "npm run lint", "continue-on-error": true }]),
    };
    expect((await find(files)).names).toEqual([]);
  });

  test("an action that wraps a tool becomes the tool", async () => {
    const steps = [
      { uses: "astral-sh/ruff-action@v3", with: { args: "format --check" } },
      { uses: "golangci/golangci-lint-action@v9", with: { args: "-E misspell" } },
    ];
    expect((await find(workflow(steps))).commands).toEqual([
      "ruff format --check .",
      expect.stringMatching(/^golangci-lint run .* -E misspell$/),
    ]);
  });

  test("the project's scripts are checks, and its builds prepare the tests", async () => {
    const files = {
      ...scripts({ build: "tsup" }),
      "scripts/boundary.sh": "! grep -r db web",
      ...workflow(["npm run build", "jest", "bash scripts/boundary.sh"]),
    };
    const { names, checks } = await find(files);
    expect(names).toEqual(["jest", "npm run build", "bash scripts/boundary.sh"]);
    expect(checks[0]?.prepared?.argv.at(-1)).toMatch(/npm run build.*\njest$/);
    expect(checks[2]?.definedBy).toEqual(["scripts/boundary.sh"]);
  });

  test("Composer's scripts are followed", async () => {
    const composer = { scripts: { qa: ["@stan", "@php vendor/bin/phpunit"], stan: "phpstan analyse", loop: "@loop" } };
    const { names } = await find({ "composer.json": composer, ...workflow(["composer qa", "composer loop"]) });
    expect(names).toEqual(["composer run stan", "php vendor/bin/phpunit"]);
  });

  test("a file that is not YAML is named, and hides nothing else", async () => {
    const { names, whys } = await find({ ".github/workflows/a.yml": "jobs: [", ...workflow(["mypy"]) });
    expect(names).toEqual(["mypy"]);
    expect(whys[".github/workflows/a.yml"]).toMatch(/not valid YAML/);
  });
});

describe("GitLab CI", () => {
  const files = {
    "api/a.py": "",
    "ci/base.yml":
      ".base:\n  variables: { TARGET: src }\n  before_script: [pip install ., cd api]\n.types:\n  script: [mypy $TARGET]\n",
    ".gitlab-ci.yml": `
include: [{ local: /ci/base.yml }, { template: Security/SAST.gitlab-ci.yml }]
.optional: &optional { allow_failure: true }
lint:
  extends: .base
  script:
    - ruff check $TARGET
    - !reference [.types, script]
  rules:
    - { if: $CI_COMMIT_TAG, when: never }
    - if: '$CI_PIPELINE_SOURCE == "merge_request_event"'
parts: { script: eslint $PART, parallel: { matrix: [{ PART: [a, b] }] } }
style: { <<: *optional, script: black --check . }
database: { services: [postgres], script: pytest }
byhand: { when: manual, script: pylint a }
tagged: { script: flake8, rules: [{ if: '$CI_COMMIT_TAG =~ /^v/' }] }
live: { stage: deploy, script: ./check.sh }
circle: { extends: circle, script: [!reference [circle, script]] }
`,
  };

  test("includes, extends, anchors, references, rules and matrices", async () => {
    const { names, whys } = await find(files);
    expect(names).toEqual(["api: ruff check src", "eslint a", "eslint b", "api: mypy src"]);
    expect(whys).toEqual({
      "Security/SAST.gitlab-ci.yml": "it is no file of this repository",
      "pip install .": "it installs",
      "black --check .": "its failure is ignored",
      pytest: "it needs a service",
      "job byhand": "it does not run for a change",
      "job tagged": "it does not run for a change",
      "job live": "it deploys or uses another system",
    });
  });
});
