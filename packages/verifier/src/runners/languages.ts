export type Language = "python" | "javascript" | "go" | "rust";

const extensions: [Language, RegExp][] = [
  ["python", /\.py$/],
  ["javascript", /\.[cm]?[jt]sx?$/],
  ["go", /\.go$/],
  ["rust", /\.rs$/],
];

export const languageOf = (path: string): Language | undefined =>
  extensions.find(([, extension]) => extension.test(path))?.[0];

const testFolder =
  /(?:tests?|specs?|e2e|testdata|test[-_](?:data|utils|helpers)|__(?:tests|mocks|snapshots|fixtures)__)\//;
const testName = /(?:test[-_][^/]*|tests?|conftest|[^/]*[._-](?:tests?|spec))\.(?:py|[cm]?[jt]sx?|rs)$/;
const goTestName = /[^/]*_test\.go$/;
const setupName = /(?:(?:jest|vitest)[.-]setup|setupTests)\.\w+$/;

/** Also read by Python, so it keeps to the syntax that both share. */
export const testPathPattern = new RegExp(
  `(?:^|/)(?:${[testFolder, testName, goTestName, setupName].map(({ source }) => source).join("|")})`,
);

/** Whether a file belongs to the tests: a test, or its helpers, fixtures and data. */
export const isTestPath = (path: string): boolean => testPathPattern.test(path);

const prose = /\.(?:md|rst|adoc)$|(?:^|\/)(?:CHANGE|NEWS|HISTORY|AUTHORS|CONTRIBUTORS|LICEN[CS]E|README)[^/]*$/;
const manifest =
  /(?:^|\/)(?:package(?:-lock)?\.json|pnpm-lock\.yaml|pyproject\.toml|setup\.cfg|Cargo\.toml|go\.(?:mod|sum))$|\.lock$/;
const toolSettings = /(?:^|\/)(?:\.[^/]+|(?:pytest|tox)\.ini$|(?:jest|vitest|vite|babel)\.config\.\w+$)/;

/** Prose, manifests and tools' settings. Runners read them, so reading one is no sign that the product ran. */
export const isInert = (path: string): boolean => [prose, manifest, toolSettings].some((pattern) => pattern.test(path));
