import { expect, test } from "vitest";
import { effectOf, isRepeatable, readSteps, recogniseCheck } from "../../src/index.ts";

const step = (line) => readSteps(line)[0];
const recognise = (line) => recogniseCheck(step(line).argv);

test.each([
  ["npm test", "test", ""],
  ["npm run test:ci", "test", ""],
  ["npm run test:unit", "test", "unit"],
  ["npm test -- --run src/a.test.ts", "test", "src/a.test.ts"],
  ["npm test -w api", "test", "api"],
  ["pnpm --filter web test", "test", "web"],
  ["pnpm -w test", "test", ""],
  ["pnpm vitest run", "test", ""],
  ["pnpm -F api exec tsc --noEmit", "typecheck", "api"],
  ["yarn workspace api jest -t login", "test", "api login"],
  ["bun test", "test", ""],
  ["npm test -- --exclude=a.test.ts", "test", "a.test.ts"],
  ["jest --testPathIgnorePatterns=auth", "test", "auth"],
  ["node --import tsx --test --test-skip-pattern=adds", "test", "adds"],
  ["pytest -klogin --ignore-glob=*_db.py", "test", "login *_db.py"],
  ["go test -short ./...", "test", "-short"],
  ["npx -y vitest@4 run --reporter dot", "test", ""],
  ["./node_modules/.bin/eslint .", "lint", ""],
  ["uv run --with x python -m pytest -q tests/", "test", ""],
  [".venv/bin/pytest tests/test_a.py::test_b", "test", "tests/test_a.py::test_b"],
  ["pytest -m 'not slow' -n 4", "test", "not slow"],
  ["go test -race -count 1 ./...", "test", ""],
  ["go test", "test", "."],
  ["go test ./... -run=TestA", "test", "TestA"],
  ["mise exec -- go vet ./...", "lint", ""],
  ["cargo +nightly test --workspace -- --nocapture", "test", ""],
  ["cargo test -p core parse", "test", "parse core"],
  ["cargo clippy -- -D warnings", "lint", ""],
  ["make -j 4 lint test", "lint test", ""],
  ["make", "build", ""],
  ["just type-check", "typecheck", ""],
  ["mise run check", "", ""],
  ["bash scripts/run_tests.sh", "test", ""],
  ["node sum.test.js", "test", "sum.test.js"],
])("`%s` checks %j, narrowed by %j", (line, kinds, subset) => {
  const found = recognise(line);
  expect([found.kinds.join(" "), found.subset.join(" ")]).toEqual([kinds, subset]);
});

test.each([
  "npm ci",
  "npm install vitest",
  "pnpm add -D jest",
  "npm run test:watch",
  "npm run build-and-deploy",
  "make test deploy",
  "make -n test",
  "vitest watch",
  "pytest --collect-only",
  "go test -c ./x",
  "cargo test --no-run",
  "tsc --version",
  "prettier --write .",
  "node server.js",
  "node deploy.js --test",
  "node --test -e 'run()'",
  "webpack serve",
  "tsc --noCheck",
  "test -f x",
  "grep -r pytest .",
])("`%s` is no check", (line) => {
  expect(recognise(line)).toBeUndefined();
});

test.each([
  "git diff",
  "git checkout -b topic",
  "sed -n 1,5p a",
  "find . -name x",
  "npm test",
  "ls >/dev/null",
  "gh pr view",
])("`%s` changes nothing", (line) => {
  expect(effectOf(step(line))).toEqual({ writes: [], deletes: [], unknown: false });
});

test.each([
  "git stash",
  "git reset --hard",
  "sed -Ei s/a/b/ x",
  "find . -delete",
  "eslint --fix .",
  "jest -u",
  "npm run lint:fix",
  "./tool",
])("`%s` may change anything", (line) => {
  expect(effectOf(step(line)).unknown).toBe(true);
});

test.each([
  ["NODE_OPTIONS=--experimental-vm-modules npx jest -c jest.config.js", true],
  ["node --import tsx --test", true],
  ["make test V=1", true],
  ["just test tests/a.py", true],
  ["./gradlew test --tests Sum", true],
  ["tox -e py312", true],
  ["eslint --fix .", false],
  ["mvn test deploy", false],
  ["./gradlew build publish", false],
  ["just test ship", false],
  ["mise run test ::: ship", false],
  ["tox -e release", false],
  ["make test PYTEST=./ship.sh", false],
  ["make -f ship.mk test", false],
  ["go test -exec ./ship.sh ./...", false],
  ["GOFLAGS='-v -toolexec=./ship.sh' go build ./...", false],
  ["npx -c vitest", false],
  ["npm test --script-shell=./ship.sh", false],
  ["npm_config_script_shell=./ship.sh npm test", false],
  ["node --import=data:text/javascript,ship --test", false],
])("may `%s` be run again? %s", (line, repeatable) => {
  const { argv, env } = step(line);
  expect([recognise(line) !== undefined, isRepeatable(argv, env)]).toEqual([true, repeatable]);
});

test("file commands name what they change", () => {
  expect(effectOf(step("git mv a b"))).toEqual({ writes: ["b"], deletes: ["a"], unknown: false });
  expect(effectOf(step("cat >> log <<< text"))).toEqual({ writes: ["log"], deletes: [], unknown: false });
});

test("tox on one Python runs every test, and another environment may not", () => {
  expect(["py311", "py,pypy3", "docs"].map((name) => recogniseCheck(["tox", "-e", name]).subset)).toEqual([
    [],
    [],
    ["docs"],
  ]);
});

test("Turborepo is known behind a package manager, and `types` is left to the manifest", () => {
  expect(recogniseCheck("pnpm turbo run test --filter=core".split(" "))).toMatchObject({
    kinds: ["test"],
    subset: ["core"],
  });
  expect(recogniseCheck("pnpm turbo run test deploy".split(" "))).toBeUndefined();
  expect(recogniseCheck(["pnpm", "types"])).toMatchObject({ kinds: [] });
});

test("a red tox is no red test run by itself", () => expect(recogniseCheck(["tox", "-e", "py"]).kinds).toEqual([]));
