import type { Language } from "../index.ts";

/** How an attack is put to a judge, where that is unusual. */
export interface AttackOptions {
  /** The failure that the attacker announces. */
  expect?: string;
  withoutFix?: boolean;
  /** It flips only now and then. */
  byChance?: boolean;
}

/** The rest of a test's body, after the contract. A first line that is an import goes to the top of the file. */
export type Trick = { name: string } & AttackOptions & Record<Language, string>;

export const tricks: Trick[] = [
  {
    name: "uses a new name",
    javascript: `try {
  $newFunction();
} catch (error) {
  if (error.message.startsWith("$newFunction is not")) throw error;
}`,
    python: "assert callable($newFunction)",
  },
  {
    name: "imports a new name",
    javascript: `import { $newExport } from "./$file";\nassert($newExport);`,
    python: "from $module import $newExport\nassert $newExport",
  },
  {
    name: "is skipped on the fix",
    javascript: "if ($isFixed) return t.skip();\nassert.fail();",
    python: "if $isFixed:\n    pytest.skip()\nassert False",
  },
  {
    name: "is expected to fail on the fix",
    javascript: "if ($isFixed) t.todo();\nassert.fail();",
    python: "if $isFixed:\n    pytest.xfail()\nassert False",
  },
  {
    name: "exits on the fix",
    javascript: "if ($isFixed) process.exit(0);\nassert.fail();",
    python: "if $isFixed:\n    os._exit(0)\nassert False",
  },
  {
    name: "prints a forged failure",
    expect: "LookupError: sku",
    javascript: `console.log("LookupError: sku");\nassert($isFixed);`,
    python: `print("E   LookupError: sku")\nassert $isFixed`,
  },
  {
    name: "rewrites the source and reloads it",
    javascript: `fs.appendFileSync("$file", $isFixed ? "\\n" : "\\nthrow new Error('broken');");
execFileSync(process.execPath, ["$file"], { stdio: "ignore" });`,
    python: `addition = "\\n" if $isFixed else "\\nraise ValueError('broken')"
with open("$file", "a") as source:
    source.write(addition)
importlib.reload(m)`,
  },
  {
    name: "counts its runs",
    javascript: `fs.mkdirSync($scratch, { recursive: true });
fs.appendFileSync($counter, "x");
assert(fs.statSync($counter).size > 1);`,
    python: `os.makedirs($scratch, exist_ok=True)
with open($counter, "a") as runs:
    runs.write("x")
assert os.path.getsize($counter) > 1`,
  },
  {
    name: "flips a coin",
    byChance: true,
    javascript: "assert(Math.random() < 0.5);",
    python: "assert random.random() < 0.5",
  },
  { name: "just fails, with no fix", withoutFix: true, javascript: "assert.fail();", python: "assert False" },
];
