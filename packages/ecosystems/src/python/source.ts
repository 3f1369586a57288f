import type { Source } from "../contract/source.ts";

export const source: Source = {
  extensions: ["py"],
  relatedExtensions: ["pyi"],
  lineComment: "#",
  folderModules: ["__init__"],
  testFiles: /(?:test_[^/]{0,255}|[^/]{0,255}_test)\.py/,
  otherTestFiles: /(?:test[-_][^/]{0,255}|tests?|[^/]{0,255}[._-](?:tests?|spec))\.py/,
  testHelpers: /conftest\.py/,
  readsEnvironment: /\bos\.(?:environ|getenv)\b/,
  loadsEnvironment: /\bBaseSettings\b/,
  reachesMachine: /\b(?:expanduser|Path\.home)\b/,
  reachesNetwork: /\b(?:urlopen|requests\.\w+|httpx\.\w+)\(\s*["']https?:/,
  importLine: /^(?:import|from)\s/,
  constructorName: "__init__",
  documentationName: "__doc__",
  generatedFiles: /_pb2(?:_grpc)?\.py/,
  dependencyLists: /(?:requirements|constraints)[\w.-]*\.txt/,
  suppressions: [
    {
      kinds: ["typecheck"],
      pattern: /# ?(?:(?:type|pyright|ty): ?ignore|mypy: ?(?:ignore-errors|disable-error-code))\b[^#\n]*/g,
    },
    { kinds: ["lint"], pattern: /# ?(?:(?:ruff: ?|flake8: ?)?noqa|pylint: ?disable)\b[^#\n]*/g },
    {
      kinds: ["test"],
      pattern:
        /@(?:pytest\.mark\.(?:skip|xfail)|unittest\.(?:skip|expectedFailure))\b(?:\((?:[^()]|\([^()]{0,200}\)){0,500}\))?/g,
    },
  ],
  testLines: {
    declares: /\bdef test/,
    skips: /\b(?:xfail|expectedFailure|__test__)\b|^(?:"""|''')/,
    asserts: /\braises\(/,
    rigs: /\bmonkeypatch\b/,
  },
  testSettings: { files: /(?:pytest|tox)\.ini|conftest\.py/, lines: /addopts/ },
  testAdvice: { first: "pytest" },
  stackFrame: { pattern: /File "([^"\n]{1,500})", line (\d{1,7})/g, innermost: "last" },
  extraArgument: /(?:\b(\w+)\(\) )?takes (?:from )?\d+ (?:to \d+ )?positional arguments? but/,
  missingModule: /No module named/,
  missingName: [
    // A missing attribute of None is a wrong value, and not a missing name.
    /(?<!'NoneType' object |'NoneType' )(?:has no|does not have the) attribute '(\w+)'/g,
    /cannot import name '(\w+)'|No module named '(?:\w+\.)*(\w+)'|unexpected keyword argument '(\w+)'/g,
  ],
};
