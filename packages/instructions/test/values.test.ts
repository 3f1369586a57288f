import { expect, test } from "vitest";
import { check, repairsIn, repoWith } from "./support.ts";

/** The verdict on the one statement of this kind, if there is one. */
async function verdictOn(kind, files, line) {
  return (await check({ ...files, "AGENTS.md": line })).find(({ claim }) => claim.kind === kind)?.verdict;
}

const go = { "go.mod": "module example.com/shop\n\ngo 1.23.0\n\nrequire github.com/labstack/echo/v4 v4.12.0\n" };
const web = {
  "package.json": { engines: { node: ">=20" }, dependencies: { react: "^19.0.0", next: "^15.1.0" } },
  "pnpm-lock.yaml": "packages:\n\n  next@15.3.2:\n    resolution: {}\n",
};
const python = { "pyproject.toml": '[project]\nrequires-python = ">=3.11"\ndependencies = ["django>=5.0,<6"]\n' };
const rust = {
  "Cargo.toml": '[package]\nedition = "2024"\nrust-version = "1.85"\n[dependencies]\naxum = { version = "0.8" }\n',
};
const maven = {
  "pom.xml": `<project><parent><groupId>org.springframework.boot</groupId><artifactId>spring-boot-starter-parent</artifactId>
<version>3.4.1</version></parent><artifactId>shop</artifactId><properties><java.version>21</java.version></properties></project>`,
  "core/pom.xml": "<project><artifactId>shop-core</artifactId></project>",
};
const gradle = {
  "settings.gradle.kts": 'rootProject.name = "shop"\ninclude(":app", ":core:data")\n',
  "gradle/libs.versions.toml":
    '[versions]\nktor = "3.0.1"\n[libraries]\nk = { module = "io.ktor:ktor-server", version.ref = "ktor" }\n',
};

test.for([
  ["Needs Go 1.21+.", go, "refuted"],
  ["Needs Go 1.23+.", go, "proven"],
  ["Needs Go 1.24+.", go, undefined],
  ["Loop variables are per iteration since Go 1.22.", go, undefined],
  ["Uses Go 1.22+ routing patterns.", go, undefined],
  ["- Echo v3", go, "refuted"],
  ["- **React**: 18.2", web, "refuted"],
  ["- Rendering: `react` (60 frames a second)", web, undefined],
  ["- Rendering: React (18)", web, "refuted"],
  ["- React `18.2.0` vs `19.0.0`", web, undefined],
  [
    "The one hook where a thrown error leaves the whole build running on and on is that of react@18.2.0.",
    web,
    undefined,
  ],
  ["- React 18+", web, undefined],
  ["- React 18 → 19", web, undefined],
  ["We migrated from React 18.", web, undefined],
  ["- Next.js 15", web, "proven"],
  ["- Next.js 15.3", web, "proven"],
  ["- Next.js 15.2", web, "refuted"],
  ["- Node.js >= 18", web, "refuted"],
  ["- Node 22", web, undefined],
  ["- Node 22", { ...web, ".nvmrc": "v24\n" }, "warning"],
  ["- Node 18+", { ".nvmrc": "22\n" }, undefined],
  ["- React 18", { ...web, "admin/package.json": { dependencies: { react: "^18.0.0" } } }, "proven"],
  ["Python 3.9 or later", python, "refuted"],
  ["Built on Django 4.2.", python, "refuted"],
  ["Rust 2021 edition", rust, "refuted"],
  ["MSRV is 1.85.", rust, "proven"],
  ["- axum 0.7", rust, "refuted"],
  ["- Java 17", maven, "refuted"],
  ["- Spring Boot 3.x", maven, "proven"],
  ["- Ktor 2.3", gradle, "refuted"],
  ["- Go 1.20", { ".tool-versions": "golang 1.22.1\n" }, "refuted"],
])("version: %j", async ([line, files, verdict]) => {
  expect(await verdictOn("version_matches", files, line)).toBe(verdict);
});

test("a version is repaired at the precision of its line", async () => {
  const { root } = repoWith({ ...go, ...web, "AGENTS.md": "- Go 1.21+\n- **React** 18 on port 18\n- Next.js v14.2" });
  expect(await repairsIn(root)).toEqual(["- Go 1.23+", "- **React** 19 on port 18", "- Next.js v15.1"]);
});

const agent = { "agent.py": "class Agent:\n    max_steps: int = 500\n    wait_ms: int = 30000\n    limit: int = 9\n" };
const ruff = { "pyproject.toml": "[tool.ruff]\nline-length = 100\n" };

test.for([
  ["- `max_steps` (default: `100`): how far to go", agent, "refuted"],
  ["`max_steps` defaults to 500.", agent, "proven"],
  ["| Name | Default |\n|---|---|\n| `max_steps` | 100 |", agent, "refuted"],
  ["`max_steps` defaults to 100.", { ...agent, "cli.py": "def run(max_steps=20):\n    pass\n" }, "warning"],
  ["`max_steps` defaults to 20.", { ...agent, "cli.py": "def run(max_steps=20):\n    pass\n" }, undefined],
  ["`max_steps` defaults to 100.", { ...agent, "tests/test_a.py": "max_steps = 100\n" }, "refuted"],
  ["`wait_ms` defaults to 30 seconds.", agent, undefined],
  ["`limit` defaults to 5.", agent, "warning"],
  ["`HTTP_PORT` (default 8080)", { "a.ts": "listen(process.env.HTTP_PORT ?? 3000);\n" }, "refuted"],
  ["`MAX_RETRIES` is 3.", { "a.rs": "const MAX_RETRIES: u8 = 5;\n" }, "refuted"],
  ["If `MAX_RETRIES` is 0, it gives up.", { "a.rs": "const MAX_RETRIES: u8 = 5;\n" }, undefined],
  ["`tsconfig.json` has `strict: true`.", { "tsconfig.json": '{\n  "strict": false\n}' }, "refuted"],
  [
    'Give the tools `version: "latest"`, whatever release is named in `Cargo.toml`.',
    { "Cargo.toml": 'version = "1.4.0"\n' },
    undefined,
  ],
  ["- Line length: 88", ruff, "refuted"],
  ["- Line length: 100", ruff, "proven"],
])("default: %j", async ([line, files, verdict]) => {
  expect(await verdictOn("default_matches", files, line)).toBe(verdict);
});

test.for([
  ["Run `./gradlew :core:data:test`.", gradle, "proven"],
  ["Run `./gradlew :client:test`.", gradle, "refuted"],
  ["Run `./gradlew :module:test`.", gradle, undefined],
  ["Run `./gradlew :client:test`.", { "settings.gradle": 'modules.each { include "$it" }\n' }, "insufficient_evidence"],
  ["Run `mvn -pl core test`.", maven, "proven"],
  ["Run `mvn -pl :shop-core test`.", maven, "proven"],
  ["Run `mvn -pl client test`.", maven, "refuted"],
  ["Use the `logging` module.", maven, undefined],
])("module: %j", async ([line, files, verdict]) => {
  expect(await verdictOn("module_exists", { ...files, gradlew: "" }, line)).toBe(verdict);
});
