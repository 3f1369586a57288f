import type { Source } from "../contract/source.ts";

export const source: Source = {
  extensions: ["java", "kt", "kts", "scala"],
  lineComment: "//",
  testFiles: /[^/]{0,255}(?:(?:Tests?|[a-z]IT)\.(?:java|kt)|(?:Test|Suite)\.scala)/,
  // Further source sets, such as `integrationTest`.
  testHelpers: /src\/(?:[a-z]\w*Test|testFixtures)\/(?:java|kotlin|resources)\/.+/,
  // A package may well be called `spec` or `test`. A sample project among the tests' resources is no product.
  productPaths: /^(?!.*\bsrc\/test\/)(?:.*\/)?src\/main\/(?:java|kotlin|scala)\//,
  readsEnvironment: /\bSystem\.getenv\b/,
  // The user's own options and properties are withheld, and they are what sets a system property.
  reachesMachine: /\bSystem\.getProperty\(|\bInetAddress\.getLocalHost\b/,
  reachesNetwork: /\bDriverManager\.getConnection\(|\b(?:URL|URI(?:\.create)?)\(\s*"https?:/,
  importLine: /^import\s/,
  isLikeC: true,
  folderIsPackage: true,
  // Java decodes these escapes before it looks for comments.
  commentDirectives: /\\(?=u)/,
  suppressions: [
    {
      kinds: ["lint", "build"],
      pattern: /@(?:file:)?Suppress(?:Warnings|FBWarnings)?\([^()]{0,300}\)|\/\/ ?(?:NOPMD|CHECKSTYLE:OFF)\b.*/g,
    },
    { kinds: ["test"], pattern: /@(?:Disabled|Ignore)\b(?:\("[^"\n]{0,300}"\))?/g },
  ],
  testLines: {
    declares: /@(?:Parameterized|Repeated)?Test\b|\b(?:it|test)\(/,
    skips: /@(?:Disabled|Enabled|Ignore)|\bassume(?:True|False|That)\(/,
  },
  testAdvice: { first: "JUnit" },
  missingName: [
    /\bsymbol: +(?:method|variable|class|static|constructor) (\w+)|\bpackage [\w.]{1,200}\.(\w+) does not exist/g,
    /\bno suitable (?:method|constructor) found for (\w+)|\b(?:method|constructor) (\w+) in \S+ \S+ cannot be applied/g,
    /\b[Uu]nresolved reference:? '?(\w+)/g,
    /\b(?:not found: (?:value|type)|Not found:(?: type)?) (\w+)|\bvalue (\w+) is not a member of/g,
    /\b(?:NoSuch(?:Method|Field)|ClassNotFound)Exception: (?:\w+[.$]){0,30}(\w+)/g,
  ],
};
