import { type Language, wordsIn } from "./source-text.ts";

export interface Declared {
  /** What a module offers. */
  exports: string[];
  /** Methods and private fields, which a class may also inherit. */
  members: string[];
}

const found = (text: string, ...patterns: RegExp[]) =>
  patterns.flatMap((pattern) => [...text.matchAll(pattern)].flatMap(([, name]) => name ?? []));

function inPython(text: string): Declared {
  const exports = found(text, /^(?:(?:async )?def|class) +(\w+)/gm, /^(\w+) *(?::[^=\n]{1,500})?=(?!=)/gm);
  const members = found(
    text,
    /^[ \t]+(?:async )?def +(\w+)\(\s*(?:self|cls)\b/gm,
    /\bself\.(_\w+) *(?::[^=\n]{1,500})?=(?!=)/g,
  );
  return { exports, members };
}

const exportedDeclaration = /\bexport\s+(?:async\s+|abstract\s+)?(?:function\*?|class|const|let|var|enum)\s+([\w$]+)/g;
const assignedExport = /\bexports\.([\w$]+)\s*=(?!=)/g;
const exportList = /\b(?:export|module\.exports\s*=)\s*\{([^{}]*)\}/g;
const method =
  /(?:^[ \t]+|[{,] *)(?:(?:static|async|get|set|public|private|protected)\s+)*([\w$]+)\([^()]*\)(?::[^;{=\n]{1,500}| *)\{/gm;
const functionMember = /(?:\.|^[ \t]+|[{,] *)([\w$]+) *[:=] *(?:async +)?(?:function\b|\([^()]*\) *=>|\w+ *=>)/gm;
const assignedMember = /\b(?:this\.(?=_)|prototype\.)([\w$]+)\s*=(?!=)/g;

/** What the language gives its values, or calls by itself, and the keywords that look like methods. */
const builtIn = new Set([
  ...[Object, Array, Map, Set, Promise, String, Error].flatMap(({ prototype }) =>
    Object.getOwnPropertyNames(prototype),
  ),
  ...["toJSON", "default", "if", "for", "while", "switch", "function", "next", "return"],
]);

function inJavaScript(text: string): Declared {
  const listed = found(text, exportList)
    .flatMap((list) => list.split(","))
    .flatMap((entry) => (entry.includes(":") ? wordsIn(entry)[0] : wordsIn(entry).at(-1)) ?? []);
  const exports = [...found(text, exportedDeclaration, assignedExport), ...listed];
  return { exports, members: found(text, method, functionMember, assignedMember).filter((name) => !builtIn.has(name)) };
}

/** The names by which a test could reach into a file. In a compiled language, a missing one stops the build. */
export function declaredNames(text: string, language: Language): Declared {
  if (language === "javascript") return inJavaScript(text);
  const { exports, members } = language === "python" ? inPython(text) : { exports: [], members: [] };
  return { exports, members: members.filter((name) => !/^__\w+__$/.test(name)) };
}
