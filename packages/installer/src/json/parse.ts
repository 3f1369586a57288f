import { InputError } from "@crossexamine/core";
import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { readText } from "../files.ts";

export function unusable(path: string, text: string, offset: number, fault: string): InputError {
  const line = text.slice(0, offset).split("\n").length;
  return new InputError(`${path}:${line}: ${fault}`, "Correct the file and try again; it was left as it is.");
}

function parseJsonc(path: string, text: string, errors: ParseError[]): Node | undefined {
  try {
    return parseTree(text.replace(/^\uFEFF/, " "), errors, { allowTrailingComma: true, allowEmptyContent: true });
  } catch {
    throw unusable(path, text, 0, "nested too deeply to be settings");
  }
}

/** Undefined for a file with no value in it. Offsets count a byte order mark. */
export function parseSettings(path: string, text: string): Node | undefined {
  const errors: ParseError[] = [];
  const root = parseJsonc(path, text, errors);
  const [error] = errors;
  if (error) {
    const fault = printParseErrorCode(error.error).replace(/\B[A-Z]/g, " $&");
    throw unusable(path, text, error.offset, `not valid JSON (${fault.toLowerCase()})`);
  }
  if (root && root.type !== "object") throw unusable(path, text, root.offset, "expected a JSON object");
  return root;
}

/** Of two equal keys the last counts, as it does for the agents. */
export const member = (object: Node | undefined, key: string): Node | undefined =>
  object?.type === "object"
    ? object.children?.findLast((property) => property.children?.[0]?.value === key)?.children?.[1]
    : undefined;

/** The value under the keys in a settings file, if both exist. */
export function readSetting(path: string, ...keys: string[]): unknown {
  const root = parseSettings(path, readText(path) ?? "");
  const node = root && findNodeAtLocation(root, keys);
  return node && getNodeValue(node);
}
