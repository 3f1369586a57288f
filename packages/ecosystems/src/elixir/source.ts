import type { Source } from "../contract/source.ts";

export const source: Source = {
  extensions: ["ex", "exs"],
  relatedExtensions: ["eex", "heex", "leex"],
  lineComment: "#",
  testFiles: /[^/]{0,255}_test\.exs/,
  testHelpers: /test_helper\.exs/,
  // A library may well have a part that is called `test`.
  productPaths: /^(?:apps\/\w+\/)?lib\/.*\.ex$/,
  importLine: /^(?:alias|import|require|use) [A-Z]/,
  readsEnvironment: /\bSystem\.(?:get|fetch)_env\b/,
  loadsEnvironment: /\bDotenvy?\b/,
  reachesMachine: /\bSystem\.user_home\b|:inet\.gethostname\b/,
  reachesNetwork: /\b(?:Req|HTTPoison|Tesla|Finch)\.\w+!?\(\s*(?::\w+, )?"https?:/,
  generatedFiles: /\.pb\.ex/,
  compilerSettings: /\.(?:credo|formatter|dialyzer_ignore)\.exs/,
  // The compiler refuses these marks of writing direction even in a comment.
  commentDirectives: /[\u202A-\u202E\u2066-\u2069]/,
  suppressions: [
    { kinds: ["lint"], pattern: /# ?credo:disable-for-.*/g },
    { kinds: ["typecheck"], pattern: /@dialyzer (?::\w+|\{.{1,300}\}|\[.{1,300}\])$/gm },
    { kinds: ["test"], pattern: /@(?:module|describe)?tag (?::skip|skip: (?:true|"[^"\n]{0,200}"))$/gm },
  ],
  testLines: {
    declares: /^\s*(?:test|property|doctest)[ (]["A-Z]/,
    skips: /^\s*@(?:module|describe)?tag :?(?:skip|pending)\b/,
    asserts: /^\s*(?:refute|assert_|catch_(?:exit|throw|error))/,
    rigs: /^\s*(?:raise|flunk)\b|\bstub(?:_with)?\(|:meck\./,
  },
  testSettings: { files: /test_helper\.exs/, lines: /test_(?:paths|pattern|load_filters)/ },
  testAdvice: { first: "ExUnit", rule: "Write `test` blocks. A doctest lies in the product, and proves nothing." },
  // The number of its arguments is part of a function's name.
  extraArgument: /function [\w.]{1,300}\.(\w+)[?!]?\/\d+ is undefined/,
  missingModule: /module [\w.]{1,300} is not (?:available|loaded)/,
  missingName: [
    /function (?:\w{1,99}\.){0,9}(\w+)\.(\w+)[?!]?\/\d+ is undefined|undefined function (\w+)/g,
    /(?:module|cannot expand struct) (?:\w{1,99}\.){0,9}(\w+)(?= is not |\.?(?: |$))/g,
    /key :(\w+)[?!]? (?:not found|for struct)/g,
  ],
};
