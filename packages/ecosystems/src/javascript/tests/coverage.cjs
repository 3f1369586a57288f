// Sees, through V8's own counters, which lines of the changed files run and which names the test's code uses.
const { readFileSync } = require("node:fs");
const inspector = require("node:inspector");
const { SourceMap } = require("node:module");
const { dirname, join } = require("node:path");
const { isCalledByVitest } = require("./calls.cjs");
const { absentFiles, inRepository, isTest, observe, root, sight, task } = require("./task.cjs");

const code = new Set(task.watch.code);
const oneSidedNames = new Set(task.watch.names);
const session = new inspector.Session();
const scripts = new Map();

const inlineMap = /\/\/# sourceMappingURL=data:application\/json[^,]*;base64,([\w+/=]+)/g;
const comment = /\/\/.*|\/\*[\s\S]*?\*\//;
const string = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/;
const token = new RegExp(`${comment.source}|${string.source}|[\\w$]+`, "g");
const importStatement = /\bimport\s*\{[^}]*\}|\{[^{}]*\}\s*=\s*require\b|\bimportedNames\W{1,99}\[[^\]]*\]/g;
const wrapperParameters = /__vite_ssr_|\bmodule, ?exports\b|\bexports, ?require\b/;
/** Vite reaches each export through a getter, which it maps to the line of the declaration. */
const exportGetter = /^(?:\(\) => \{ try \{ return [\w$.]+ \} catch \{\} \}|get\(\)\{ return [\w$.]+ \})$/;
const testTitle = /\b(?:it|test|describe|suite)\)?\(\s*(["'`]).*?\1/g;

/** A session on the same thread answers at once. */
function ask(method, parameters) {
  let answer;
  session.post(method, parameters, (_, result) => {
    answer = result;
  });
  return answer;
}

function startCoverage() {
  // Vitest 5 puts source maps into the code only if it finds a debugger.
  const { url } = inspector;
  inspector.url = () => url() ?? (isCalledByVitest() ? "" : undefined);
  session.connect();
  ask("Profiler.enable");
  ask("Profiler.startPreciseCoverage", { callCount: true, detailed: true });
}

function sourceMapOf(text, path) {
  const encoded = [...text.matchAll(inlineMap)].at(-1)?.[1];
  // A map that is part of the file leads to some other file's lines.
  if (!encoded || readFileSync(join(root, path), "utf8").includes(encoded)) return undefined;
  return new SourceMap(JSON.parse(Buffer.from(encoded, "base64").toString()));
}

/** The words of a script, each with its offset and the line of the file that it came from. */
function wordsOf(text, map) {
  let line = 0;
  let lineStart = 0;
  let lineEnd = text.indexOf("\n");
  return [...text.matchAll(token)].flatMap(({ 0: word, index }) => {
    for (; lineEnd !== -1 && lineEnd < index; lineEnd = text.indexOf("\n", lineStart)) {
      line++;
      lineStart = lineEnd + 1;
    }
    const entry = map ? map.findEntry(line, index - lineStart) : { originalLine: line, generatedLine: line };
    if (word.startsWith("/") || entry.generatedLine !== line || entry.originalLine === undefined) return [];
    return { word, index, line: entry.originalLine + 1 };
  });
}

function loadScript(scriptId, path) {
  ask("Debugger.enable");
  const text = ask("Debugger.getScriptSource", { scriptId })?.scriptSource ?? "";
  ask("Debugger.disable");
  if (code.has(path)) {
    const map = sourceMapOf(text, path);
    // Vite moves lines, so without its map they would be taken for others.
    if (!map && text.split("\n", 1)[0].includes("__vite_ssr_")) sight({ type: "blind" });
    return { path, text, words: wordsOf(text, map) };
  }
  const blank = (match) => " ".repeat(match.length);
  const words = wordsOf(text.replace(importStatement, blank).replace(testTitle, blank));
  return { path, text, words };
}

const [idle, loaded, called] = [0, 1, 2];

/** The script itself, or the function that a loader wraps it in. */
function isModuleBody(text, { functionName, ranges: [{ startOffset, endOffset }] }) {
  if (startOffset === 0 && endOffset >= text.length && functionName === "") return true;
  const [firstLine] = text.split("\n", 1);
  return startOffset < firstLine.length && endOffset >= text.length - 8 && wrapperParameters.test(firstLine);
}

/** For each character, whether it ran. V8 lists a range before those inside it. */
function statesOf({ text }, functions) {
  const states = new Uint8Array(text.length);
  for (const each of functions) {
    const [{ startOffset, endOffset }] = each.ranges;
    const state = isModuleBody(text, each) || exportGetter.test(text.slice(startOffset, endOffset)) ? loaded : called;
    for (const range of each.ranges) states.fill(range.count > 0 ? state : idle, range.startOffset, range.endOffset);
  }
  return states;
}

function reportLines({ path, words }, states) {
  const ranges = { [loaded]: [], [called]: [] };
  let previous = idle;
  for (const { index, line } of words) {
    const state = states[index];
    const open = state === previous ? ranges[state]?.at(-1) : undefined;
    if (open && line >= open[1]) open[1] = line;
    else ranges[state]?.push([line, line]);
    previous = state;
  }
  sight({ type: "executed", path, called: ranges[called], loaded: ranges[loaded] });
}

const withoutEnding = (path) => path.replace(/\.[cm]?[jt]sx?$/, "");

function reportNames({ path, words }, states) {
  for (const { word } of words.filter(({ index }) => states[index] !== idle)) {
    const name = word.replace(/^["']|["']$/g, "");
    if (oneSidedNames.has(name)) observe("name_probe", name);
    const imported = /^\.\.?\//.test(name) && withoutEnding(join(dirname(path), name));
    const absent = absentFiles.find((file) => code.has(file) && withoutEnding(file) === imported);
    if (absent) observe("name_probe", `./${absent}`);
  }
}

function takeCoverage() {
  try {
    for (const { scriptId, url, functions } of ask("Profiler.takePreciseCoverage")?.result ?? []) {
      const path = /^(?:file:\/\/)?\//.test(url) ? inRepository(url) : undefined;
      if (!code.has(path) && !(isTest(path) && oneSidedNames.size + absentFiles.length > 0)) continue;
      if (!scripts.has(scriptId)) scripts.set(scriptId, loadScript(scriptId, path));
      const script = scripts.get(scriptId);
      (code.has(path) ? reportLines : reportNames)(script, statesOf(script, functions));
    }
  } catch {
    sight({ type: "blind" });
  }
}

/** The changed file that holds this text, as it was run. */
function changedFileWith(text) {
  takeCoverage();
  return [...scripts.values()].find((script) => code.has(script.path) && script.text.includes(text))?.path;
}

module.exports = { changedFileWith, startCoverage, takeCoverage };
