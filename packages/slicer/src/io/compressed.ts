import { reasonOf, TranscriptError } from "../errors.ts";
import { inMemory, type OpenFile, readBytes } from "./lines.ts";

export const MAX_HELD_BYTES = 512 * 1024 * 1024;
const STEP_BYTES = 16 * 1024;

export const tooLarge = (path: string): TranscriptError =>
  new TranscriptError(
    "too_large",
    `${path} must be held in memory, and is over ${MAX_HELD_BYTES / 2 ** 20} MB.`,
    "Save it as a plain file, and name that.",
  );

export const isCompressed = (bytes: Buffer): boolean => bytes.toString("hex", 0, 4) === "28b52ffd";

/** Unpacks a Zstandard file, or only as much as gives the first `needed` bytes. */
export async function unpack(path: string, file: OpenFile, needed = Infinity): Promise<OpenFile> {
  const { Decompress } = await import("fzstd");
  const pieces: Uint8Array[] = [];
  let size = 0;
  const stream = new Decompress((piece) => {
    size += piece.length;
    if (size > MAX_HELD_BYTES) throw tooLarge(path);
    pieces.push(piece);
  });
  try {
    for (let start = 0; start < file.size && size < needed; start += STEP_BYTES) {
      const end = Math.min(start + STEP_BYTES, file.size);
      stream.push(await readBytes(file, start, end), end === file.size);
    }
  } catch (cause) {
    if (cause instanceof TranscriptError) throw cause;
    const message = `Cannot unpack ${path}: ${reasonOf(cause)}.`;
    throw new TranscriptError("unreadable", message, "Check it with `zstd --test`.", { cause });
  }
  return inMemory(Buffer.concat(pieces));
}
