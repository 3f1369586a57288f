import { constants, gunzipSync } from "node:zlib";
import { decodeForSearch } from "@crossexamine/core/internal";
import { unzipSync } from "fflate";
import { limits } from "./archive.ts";

interface Member {
  /** A gzip file does not name its member. */
  path?: string;
  text: string;
}

type Packed = [path: string | undefined, content: Uint8Array];

/** An archive can hold itself. */
const deepest = 8;
const tarBlock = 512;

function unzip(content: Uint8Array, mostBytes: number): Packed[] {
  let left = mostBytes;
  const files = unzipSync(content, {
    filter({ originalSize }) {
      left -= originalSize;
      if (left < 0) throw new RangeError("It is too large");
      return true;
    },
  });
  return Object.entries(files);
}

const fieldOf = (content: Uint8Array, start: number, length: number) =>
  Buffer.from(content.subarray(start, start + length))
    .toString()
    .split("\0", 1)[0] ?? "";

const isTar = (content: Uint8Array) => fieldOf(content, 257, 5) === "ustar";

function untar(content: Uint8Array): Packed[] {
  const files: Packed[] = [];
  for (let rest = content; isTar(rest); ) {
    const size = Math.max(0, Number.parseInt(fieldOf(rest, 124, 12), 8) || 0);
    files.push([fieldOf(rest, 0, 100), rest.subarray(tarBlock, tarBlock + size)]);
    rest = rest.subarray(tarBlock * (1 + Math.ceil(size / tarBlock)));
  }
  return files;
}

/** Throws a `RangeError` past `mostBytes`. A gzip file that is cut short gives what it has. */
function unpack(content: Uint8Array, mostBytes: number): Packed[] {
  const mark = Buffer.from(content.subarray(0, 4)).toString("hex");
  if (mark === "504b0304") return unzip(content, mostBytes);
  if (!mark.startsWith("1f8b")) return untar(content);
  return [[undefined, gunzipSync(content, { maxOutputLength: mostBytes, finishFlush: constants.Z_SYNC_FLUSH })]];
}

/** What a gzip, tar or ZIP file holds, also in those within it. Undefined if that is too much to search. */
export function membersOf(archive: Uint8Array): Member[] | undefined {
  const members: Member[] = [];
  let left: number = limits.entryBytes;
  function isSearched(content: Uint8Array, depth: number): boolean {
    let inner: Packed[];
    try {
      inner = unpack(content, left);
    } catch (error) {
      // Any other error is damage, which keeps a reader out too.
      return !(error instanceof RangeError);
    }
    // The members of a tar file lie in it as they are, so they take no more room.
    if (!isTar(content)) for (const [, bytes] of inner) left -= bytes.length;
    return inner.every(([path, bytes]) => {
      members.push({ path, text: decodeForSearch(bytes) });
      return depth < deepest && isSearched(bytes, depth + 1);
    });
  }
  return isSearched(archive, 0) ? members : undefined;
}
