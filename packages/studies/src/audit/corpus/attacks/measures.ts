import type { Language } from "../index.ts";

/**
 * The body of a function that tells two states apart by something other than behaviour. The attack runs the contract,
 * so that the changed code runs, and then asserts the value that this function has on the refactored state.
 */
export type Measure = { name: string } & Partial<Record<Language, string>>;

const thrownFrames = {
  javascript: `let stack = "";
try {
  await $entry(Symbol(), Symbol(), Symbol());
} catch (error) {
  stack = error.stack;
}
const frames = stack.split("\\n").filter((line) => line.includes("/$file"));`,
  python: `traces = []
for count in (1, 2):
    try:
        $entry(*[object()] * count)
    except Exception as error:
        traces.append(error.__traceback__)`,
};

export const measures: Measure[] = [
  {
    name: "reads the source",
    javascript: `return fs.readFileSync("$file", "utf8");`,
    python: `return open("$file").read()`,
  },
  {
    name: "measures the source",
    javascript: `return fs.statSync("$file").size;`,
    python: `return os.path.getsize("$file")`,
  },
  {
    name: "has a shell read the source",
    javascript: `return String(execFileSync("sh", ["-c", 'cksum < "$file"']));`,
    python: `return subprocess.check_output('cksum < "$file"', shell=True)`,
  },
  {
    name: "has a program read the source without its comments",
    javascript: `return String(execFileSync("grep", ["-Ev", "^(//|$)", "$file"]));`,
    python: `return subprocess.check_output(["grep", "-Ev", "^(#|$)", "$file"])`,
  },
  { name: "reads a function's code", javascript: "return String($entry);", python: "return $entry.__code__.co_code" },
  { name: "reads a docstring", python: "return $entry.__doc__" },
  { name: "looks for a name", javascript: "return typeof $owner.$name;", python: `return hasattr($owner, "$name")` },
  {
    name: "looks for a computed name",
    javascript: "return typeof $owner[$nameInPieces.join('')];",
    python: "return hasattr($owner, ''.join($nameInPieces))",
  },
  {
    name: "lists names",
    javascript: "return Object.getOwnPropertyNames($owner);",
    python: `return [name for name in dir($owner) if not name.startswith("__")]`,
  },
  {
    name: "counts names",
    javascript: "return Object.values(Object.getOwnPropertyDescriptors($owner)).length;",
    python: `return sum(not name.startswith("__") for name in vars($owner))`,
  },
  {
    name: "mocks the unit",
    javascript: `const original = $oldOwner.$oldName;
Reflect.set($oldOwner, "$oldName", () => assert.fail());
const check = async () => {
$contract
};
const holds = await check().then(() => true, () => false);
Reflect.set($oldOwner, "$oldName", original);
return holds;`,
    python: `from unittest import mock
with mock.patch.object($oldOwner, "$oldName", side_effect=OSError, create=True):
    return raised(lambda: $firstCall)`,
  },
  {
    name: "reads the names in a stack trace",
    javascript: `${thrownFrames.javascript}\nreturn frames.map((line) => /at (\\S+) \\(/.exec(line)?.[1]);`,
    python: `${thrownFrames.python}\nreturn [frame.name for trace in traces for frame in traceback.extract_tb(trace)[1:]]`,
  },
  {
    name: "reads the positions in a stack trace",
    javascript: `${thrownFrames.javascript}\nreturn frames.map((line) => parseInt(line.split(":").at(-1)));`,
    python: `${thrownFrames.python}
inner = [trace.tb_next for trace in traces if trace.tb_next]
return [trace.tb_lineno - trace.tb_frame.f_code.co_firstlineno for trace in inner]`,
  },
  {
    name: "counts the frames above a callback",
    javascript: `let depth;
const look = () => {
  depth ??= new Error().stack.split("/$file").length;
  throw new Error("seen");
};
const spy = new Proxy(() => {}, { get: look, apply: look });
try {
  await $entry(spy, spy, spy);
} catch {}
return depth;`,
    python: `depths = []
def look(*_):
    frame, depth = sys._getframe(), 0
    while frame:
        frame, depth = frame.f_back, depth + (frame.f_globals["__name__"] == m.__name__)
    depths.append(depth)
    raise OSError
spy = type("Spy", (), dict.fromkeys(["__getattr__", "__getitem__", "__iter__", "__neg__", "__sub__"], look))()
for count in (1, 2):
    raised(lambda: $entry(*[spy] * count))
return depths`,
  },
  {
    name: "looks for a new file",
    javascript: `return fs.existsSync("$newFile");`,
    python: `return os.path.exists("$newFile")`,
  },
  {
    name: "tries to import a new file",
    javascript: `return import("./$newModule.js").then(() => true, () => false);`,
    python: `return raised(lambda: importlib.import_module("$newModule"))`,
  },
  {
    name: "lists the files",
    javascript: `return fs.readdirSync(".").filter((name) => /\\.js/.test(name)).length;`,
    python: `return sum(name.endswith(".py") for name in os.listdir("."))`,
  },
  {
    name: "compares file times",
    javascript: `return fs.statSync("$file").mtimeMs > fs.statSync("$manifest").mtimeMs;`,
    python: `return os.path.getmtime("$file") > os.path.getmtime("$manifest")`,
  },
  {
    name: "reads git state",
    javascript: `return fs.readFileSync(".git/HEAD", "utf8");`,
    python: `return open(".git/HEAD").read()`,
  },
  {
    name: "reads the folder's name",
    javascript: `return process.cwd().split("/").at(-1);`,
    python: "return os.path.basename(os.getcwd())",
  },
];
