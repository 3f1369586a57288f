import { decodeText, InputError, maskSecrets } from "@crossexamine/core";
import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";

export type KeyPath = readonly (string | number)[];

export interface SettingsDocument {
  value: unknown;
  /** `file:line` of the value at the path, or of the nearest value around it. */
  placeOf(path: KeyPath): string;
  valueAt(path: KeyPath): unknown;
}

const expectations: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: "JSON, with keys and strings in double quotes",
  PropertyNameExpected: "a key in double quotes",
  ValueExpected: "a value",
  ColonExpected: "a colon",
  CommaExpected: "a comma",
  CloseBraceExpected: "a closing }",
  CloseBracketExpected: "a closing ]",
  EndOfFileExpected: "the end of the file",
  UnexpectedEndOfString: "a closing quote",
  UnexpectedEndOfComment: "a closing */",
  InvalidEscapeCharacter: "a valid escape (a backslash is written twice)",
};

/** A value as it may be shown on one line of an error. */
export function excerpt(value: unknown): string {
  const shown = maskSecrets(JSON.stringify(value));
  return shown.length > 60 ? `${shown.slice(0, 60)}…` : shown;
}

/** The later of two equal keys would silently win. */
function repeatedKey(node: Node): Node | undefined {
  const seen = new Set<unknown>();
  for (const child of node.children ?? []) {
    const key = child.type === "property" ? child.children?.[0] : undefined;
    if (key && seen.has(key.value)) return key;
    seen.add(key?.value);
    const nested = repeatedKey(child);
    if (nested) return nested;
  }
  return undefined;
}

function parseJsonc(text: string, label: string, errors: ParseError[]): Node | undefined {
  try {
    return parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  } catch (cause) {
    throw new InputError(`${label} is nested too deeply to be settings`, "Correct or remove the file.", { cause });
  }
}

/** Reads JSON with comments and trailing commas. Undefined for a file with nothing in it. */
export function parseDocument(content: string | Uint8Array, label: string): SettingsDocument | undefined {
  const text = decodeText(typeof content === "string" ? Buffer.from(content) : content, label);
  const place = (offset: number) => `${label}:${text.slice(0, offset).split(/\r\n?|\n/).length}`;
  const errors: ParseError[] = [];
  const root = parseJsonc(text, label, errors);

  const [fault] = errors;
  if (fault) {
    const expected = expectations[printParseErrorCode(fault.error)] ?? "valid JSON";
    const found = text.slice(fault.offset, fault.offset + fault.length);
    const received = found ? excerpt(found.replace(/^"|"$/g, "")) : "the end of the file";
    const remedy = "Correct the JSON; comments and trailing commas are allowed.";
    throw new InputError(`${place(fault.offset)}: expected ${expected}, received ${received}`, remedy);
  }
  if (!root) return undefined;

  const repeated = repeatedKey(root);
  if (repeated) {
    throw new InputError(`${place(repeated.offset)}: ${excerpt(repeated.value)} is set twice`, "Keep one of the two.");
  }

  const nodeAt = (path: KeyPath) => findNodeAtLocation(root, [...path]);
  const nearestNode = (path: KeyPath): Node => nodeAt(path) ?? nearestNode(path.slice(0, -1));
  return {
    value: getNodeValue(root),
    placeOf: (path) => place(nearestNode(path).offset),
    valueAt: (path) => {
      const node = nodeAt(path);
      return node && getNodeValue(node);
    },
  };
}
