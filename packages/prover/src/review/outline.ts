/** A function or class, found by its first line and its indentation. Lines count from 1. */
export interface Block {
  name: string;
  first: number;
  last: number;
  depth: number;
}

const declarations = [
  /^\s*(?:(?:export|default|async|abstract|unsafe|const|pub(?:\([\w ]+\))?) )*(?:def|class|function\*?|fn|func(?: \([^()]*\))?) +([\w$]+)/,
  /^\s*(?:export |const |let |var )*(?:[\w$]+\.)*([\w$]+)(?: *:[^=]+)? *[=:] *(?:async *)?(?:function\b|\(.*\)[^=]*=>|[\w$]+ *=>)/,
  /^(?:export )?const ([\w$]+) = (?:async )?\($/,
  /^\s+(?:(?:async|static|get|set|public|private|protected|override) )*(?!(?:if|for|while|switch|catch|with|match|function)\b)(#?[\w$]+)\([^"'`]*\)(?:: [^=]+)? *\{\s*$/,
];
const longestDeclaration = 300;

const depthOf = (line: string) => line.search(/\S/);

function nameDeclaredIn(line: string): string | undefined {
  if (line.length > longestDeclaration) return undefined;
  return declarations.map((pattern) => pattern.exec(line)?.[1]).find(Boolean);
}

function endOf(lines: readonly string[], first: number, depth: number): number {
  let last = first;
  for (let number = first + 1; number <= lines.length; number++) {
    const line = lines[number - 1] ?? "";
    const own = depthOf(line);
    if (own === -1) continue;
    // A closing bracket ends the body, or only a long list of parameters.
    if (own < depth || (own === depth && !/^\s*[)}\]{]/.test(line))) break;
    last = number;
  }
  return last;
}

/** Outer blocks come before those inside them. */
export function outlineOf(lines: readonly string[]): Block[] {
  return lines.flatMap((line, index) => {
    const name = nameDeclaredIn(line);
    const depth = depthOf(line);
    return name === undefined ? [] : { name, first: index + 1, last: endOf(lines, index + 1, depth), depth };
  });
}

export const blocksAround = (outline: readonly Block[], line: number): Block[] =>
  outline.filter(({ first, last }) => first <= line && line <= last);
