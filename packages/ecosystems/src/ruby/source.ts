import type { Source } from "../contract/source.ts";

/** Ruby looks for a shebang and an encoding only in the first two lines. */
const firstLines = /^\uFEFF?(?:#!.*\n)?(?:#.{0,99}coding[:=].*\n)?/;

export const source: Source = {
  extensions: ["rb"],
  relatedExtensions: ["rake", "gemspec", "ru"],
  lineComment: "#",
  testFiles: /(?:[^/]{0,255}_(?:test|spec)|test_(?!helper\.)[^/]{0,255})\.rb/,
  testHelpers: /(?:spec|rails|test)_helper\.rb/,
  // A gem may well have a part that is called `test`.
  productPaths: /^(?:lib|app)\/.*(?<!_test|_spec)\.rb$/,
  importLine: /^require(?:_relative)?\b/,
  constructorName: "initialize",
  readsEnvironment: /\bENV(?:\[|\.(?:fetch|key\?))/,
  loadsEnvironment: /\bDotenv\b|\.credentials\b/,
  reachesMachine: /\bDir\.home\b|\bSocket\.gethostname\b|\bEtc\.get/,
  reachesNetwork: /\b(?:URI(?:\.parse|\.open)?|Faraday\.\w+|HTTParty\.\w+)\(\s*["']https?:/,
  generatedFiles: /_pb\.rb|db\/schema\.rb/,
  dependencyLists: /[\w.-]{1,200}\.gem(?:spec|file)/,
  compilerSettings: /\.rubocop(?:_todo)?\.yml|\.standard(?:_todo)?\.yml/,
  codeSpan(text) {
    const data = text.search(/^__END__\r?$/m);
    return { start: firstLines.exec(text)?.[0].length ?? 0, end: data === -1 ? text.length : data };
  },
  // An editor's line sets magic comments wherever in a comment it stands.
  commentDirectives: /-(?=\*-)/,
  suppressions: [
    { kinds: ["lint"], pattern: /# ?(?:rubocop|standard):(?:disable|enable|todo)\b.*/g },
    {
      kinds: ["test"],
      pattern:
        /(?<![\w.])x(?=(?:it|describe|context) ["'])|(?<=^ {1,20})(?:skip|pending)(?: ["'][^"'\n]{0,200}["'])?$/gm,
    },
  ],
  testLines: {
    declares: /\bdef test|^\s*(?:it|test|specify|scenario) ["'{]|\b(?:it|test|specify)\(/,
    skips: /^\s*(?:pending|omit|x(?:it|describe|context|specify))\b/,
    focuses: /^\s*f(?:it|describe|context) ["']|, :focus\b|\bfocus: true/,
    asserts: /^\s*refute|\.(?:must|wont)_\w|\bis_expected\b/,
    rigs: /^\s*(?:raise|flunk)\b|\ballow\(|\.stubs?\b/,
  },
  testSettings: { files: /\.rspec/, lines: /filter_run|pattern|exclude/ },
  testAdvice: { first: "minitest" },
  extraArgument: /wrong number of arguments \(given|unknown keywords?: |missing keywords?: /,
  missingModule: /cannot load such file/,
  missingName: [
    // A missing method of nil is a wrong value, and not a missing name.
    /(?:undefined (?:local variable or )?|private |protected )method [`'](\w+)[?!=]?' (?!for nil\b)/g,
    /uninitialized constant (?:(\w+)::){0,9}(\w+)|cannot load such file -- (?:\S{0,500}\/)?(\w+)/g,
    /does not implement(?: the \w+ method)?: (\w+)/g,
  ],
};
