import type { Source } from "../contract/source.ts";

export const source: Source = {
  extensions: ["c", "h", "cc", "cpp", "cxx", "hh", "hpp", "hxx"],
  lineComment: "//",
  // C89 has no line comments, and in later standards a backslash continues one.
  blockComment: ["/*", "*/"],
  // These would open or close a comment, or spell a trigraph.
  commentDirectives: /(?<!\/)\/+(?=\*)|(?<=\*)\/+|\?(?=\?)/,
  isLikeC: true,
  importLine: /^#\s*include\b/,
  testFiles: /(?:test[_-][^/]{0,255}|[^/]{0,255}(?:[_.-](?:unit)?tests?|[a-z]Tests?))\.(?:c|cc|cpp|cxx)/,
  otherTestFiles: /tests?\.(?:c|cc|cpp|cxx)/,
  readsEnvironment: /\b(?:secure_)?getenv\(/,
  reachesMachine: /\b(?:gethostname|getpwuid|isatty)\(/,
  reachesNetwork: /\b(?:getaddrinfo|gethostbyname|curl_easy_perform)\(/,
  compilerSettings: /\.clang-(?:tidy|format)/,
  suppressions: [
    { kinds: ["lint"], pattern: /\/\/ ?(?:NOLINT(?:NEXTLINE|BEGIN)?|cppcheck-suppress)\b.*/g },
    { kinds: ["build", "typecheck"], pattern: /#pragma (?:GCC|clang) diagnostic ignored\b.*/g },
    { kinds: ["test"], pattern: /(?<=\bTEST(?:_[FP])?\((?:\w{1,200}, ?)?)DISABLED_/g },
  ],
  testLines: {
    declares: /\b(?:(?:TYPED_)?TEST(?:_[FP]|_CASE\w{0,8})?|SCENARIO|RUN_TEST|START_TEST|cmocka_unit_test\w{0,20})\(/,
    skips: /\bGTEST_SKIP\b|\bDISABLED_|\bTEST_IGNORE|\bSKIP\(|^\s*#if 0\b/,
    asserts: /\b(?:EXPECT_|ASSERT_|TEST_ASSERT|REQUIRE|CHECK)\w{0,40}\(/,
    rigs: /\b(?:FAIL|ADD_FAILURE|TEST_FAIL\w{0,10}|abort)\(/,
  },
  testSettings: {
    files: /CTestCustom\.cmake/,
    sharedFiles: /CMakeLists\.txt|meson\.build/,
    lines: /DISABLED|WILL_FAIL|should_fail/,
  },
  testAdvice: {
    first: "a program whose `main` checks with `assert`",
    rule: "The file is built in place of another test program, so it includes and links what the other tests do.",
  },
  missingName: [
    /\bundefined (?:reference to `|symbol: )(?:\w+::){0,9}(\w+)|"_?(?:\w+::){0,9}(\w+)[^"\n]{0,300}", referenced from/g,
    /'(?:\w+::){0,9}(\w+)' (?:undeclared|(?:was not|has not been) declared|is not a member|(?:in namespace '[\w:]+' )?does not name)/g,
    /\b(?:member named|type named|unknown type name|undeclared (?:identifier|function)|declaration of function) '(\w+)'/g,
    /\b(?:too (?:many|few) arguments to function|no matching (?:member )?function for call to) '[^'(]{0,200}?(\w{1,200})[('<]/g,
    /\b(\w{1,200})\.h\w{0,2}(?:: No such file|' file not found)/g,
  ],
};
