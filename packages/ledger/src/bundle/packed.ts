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
/** How files begin that are packed in other ways: xz, lzma, bzip2, zstd, lz4, lzip, compress, 7z, RAR and CAB. */
const otherPacking =
  /^(?:fd377a585a00|5d0000|425a683\d314159265359|28b52ffd|04224d18|4c5a495001|1f9d|377abcaf271c|526172211a07|4d53434600)/;
/** Brotli has no such mark, and the others begin with something else than what they pack. */
const packedName = /\.(?:br|deb|rpm|dmg)$/i;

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

/** Throws for what it cannot unpack, and past `mostBytes`. A gzip file that is cut short gives what it has. */
function unpack([path = "", content]: Packed, mostBytes: number): Packed[] {
  const mark = Buffer.from(content.subarray(0, 10)).toString("hex");
  if (otherPacking.test(mark) || packedName.test(path)) throw new Error("It is packed in another way");
  if (mark.startsWith("504b0304")) return unzip(content, mostBytes);
  if (!mark.startsWith("1f8b")) return untar(content);
  return [[undefined, gunzipSync(content, { maxOutputLength: mostBytes, finishFlush: constants.Z_SYNC_FLUSH })]];
}

/** What a gzip, tar or ZIP file holds, also in those within it. Undefined if not all of that can be searched. */
export function membersOf(path: string, archive: Uint8Array): Member[] | undefined {
  const members: Member[] = [];
  let left: number = limits.entryBytes;
  function isSearched(packed: Packed, depth: number): boolean {
    let inner: Packed[];
    try {
      inner = unpack(packed, left);
    } catch {
      // Other tools know more ways of packing, and can read part of a damaged archive.
      return false;
    }
    // The members of a tar file lie in it as they are, so they take no more room.
    if (!isTar(packed[1])) for (const [, bytes] of inner) left -= bytes.length;
    return inner.every((member) => {
      members.push({ path: member[0], text: decodeForSearch(member[1]) });
      return depth < deepest && isSearched(member, depth + 1);
    });
  }
  return isSearched([path, archive], 0) ? members : undefined;
}
