import type { Source } from "../contract/source.ts";

export const source: Source = {
  extensions: ["php"],
  lineComment: "//",
  testFiles: /[^/]{0,255}Tests?\.php/,
  // Symfony keeps each component's tests in such a folder.
  testHelpers: /Tests\/.{1,500}\.php|Pest\.php/,
  importLine: /^(?:use|require|include)(?:_once)?\b/,
  constructorName: "__construct",
  readsEnvironment: /\bgetenv\(|\$_(?:ENV|SERVER)\[|(?<![\w.>:])env\(['"][A-Z]|%env\(/,
  loadsEnvironment: /\bDotenv\b/,
  reachesMachine: /\b(?:gethostname|php_uname|get_current_user|posix_getpwuid)\(/,
  reachesNetwork: /\b(?:file_get_contents|fopen|curl_init|Http::\w+)\(\s*["']https?:/,
  compilerSettings: /(?:phpstan|psalm)[\w.-]*\.(?:neon|xml)(?:\.dist)?|\.?phpcs\.xml(?:\.dist)?/,
  // All outside PHP's tags is printed. A closing tag may also stand in a string, so only the start is sure then.
  codeSpan(text) {
    const start = text.search(/(?<=<\?php)\s/);
    return start === -1 ? undefined : { start, end: /\?>|__halt_compiler/.test(text) ? start : text.length };
  },
  // A closing tag ends the code even in a comment.
  commentDirectives: /(?<=\?)>{1,99}/,
  suppressions: [
    { kinds: ["typecheck"], pattern: /@(?:phpstan-ignore|psalm-suppress)\b[^*\n]*/g },
    { kinds: ["lint"], pattern: /(?:\bphpcs:(?:ignore|disable)|@codingStandardsIgnore)[^*\n]*/g },
    {
      kinds: ["test"],
      pattern:
        /(?:\$this->|self::|static::)markTest(?:Skipped|Incomplete)\([^()]{0,300}\);|(?<=\))->skip\((?:'[^'\n]{0,200}')?\)(?=;)/g,
    },
  ],
  testLines: {
    declares: /\bfunction test|@test\b|#\[Test\]|\b(?:it|test)\(/,
    skips: /\bmarkTest(?:Skipped|Incomplete)\(|->(?:skip\w*|todo)\(|#\[Requires|@requires\b/,
    focuses: /->only\(\)/,
    asserts: /\bexpect(?:Exception|Output)\w*\(|->(?:to[A-Z]\w*|throws)\(/,
    rigs: /\$this->fail\(|\b(?:create|get)(?:Mock|Stub)\w*\(/,
  },
  testSettings: { files: /phpunit(?:\.dist)?\.xml(?:\.dist)?|Pest\.php/, lines: /exclude|group|directory/ },
  testAdvice: { first: "PHPUnit" },
  extraArgument: /Too few arguments to function (?:[\w\\]{1,300}::)?(\w+)|Unknown named parameter/,
  missingModule: /Failed opening required/,
  missingName: [
    /Call to (?:undefined|private|protected) (?:method|function) (?:[\w\\]{1,300}(?:::|\\))?(\w+)\(/g,
    /(?:Class|Interface|Trait|Enum) ["'](?:[\w\\]{1,300}\\)?(\w+)["'] (?:not found|does not exist)/g,
    /(?:Undefined (?:constant|property:)|undeclared static property|(?:private|protected) property) "?(?:[\w\\]{1,300}(?:::|\\))?\$?(\w+)/g,
    /Trying to configure method "(\w+)"|Method [\w\\]{1,300}::(\w+)(?:\(\))? does not exist/g,
  ],
};
