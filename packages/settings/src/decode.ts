import { InputError } from "@crossexamine/core";
import { encodingOf } from "@crossexamine/core/internal";

const unreadable = (label: string, cause?: unknown) =>
  new InputError(`${label} is not UTF-8 or UTF-16 text`, "Save the file as UTF-8.", { cause });

/** UTF-16 that was read as UTF-8 has lost its byte order mark, but the rest can be intact. */
function originalBytes(text: string, label: string): Uint8Array {
  const rest = text.replace(/^\uFFFD{2}/, "");
  if (rest.includes("\uFFFD")) throw unreadable(label);
  return Buffer.from(rest);
}

/** The text of a settings file, without a byte order mark. */
export function decode(content: string | Uint8Array, label: string): string {
  const bytes = typeof content === "string" ? originalBytes(content, label) : content;
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch (cause) {
    throw unreadable(label, cause);
  }
}
