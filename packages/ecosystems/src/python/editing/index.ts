import type { Editing } from "../../contract/editing.ts";
import { codeOf, countLines } from "../../editing/code.ts";
import { cuts } from "./cuts.ts";
import { mutations } from "./mutations.ts";
import { probes } from "./probes.ts";
import { literals, shape, structure } from "./structure.ts";

const rules = { ...structure, mutations, cuts, literals, shape, probes };

const testMachinery = /pytest|unittest|PYTEST_\w+/;
const runtimeState = /os\.(?:environ|getenv|_exit)|sys\.(?:argv|modules|exit)|builtins/;
const stack = /sys\._getframe|inspect\.(?:stack|currentframe)|traceback/;

export const editing: Editing = {
  read: (file) => codeOf({ ...file, rules }),
  linesOfCode: (text) => countLines(text, /^\s*(?:$|#)/),
  highlightAs: () => "python",
  failsToLoad: "raise RuntimeError()\n",
  detectsTests: new RegExp(`\\b(?:${testMachinery.source}|${runtimeState.source}|${stack.source})\\b`),
  generator: { name: "hypothesis", loadIn: () => "import hypothesis" },
};
