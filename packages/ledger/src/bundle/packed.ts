import { gunzipSync } from "node:zlib";
import { decodeForSearch } from "@crossexamine/core/internal";
import { unzipSync } from "fflate";
import { limits } from "./archive.ts";

interface Member {
  /** Only a ZIP names its members. A tar file is searched as one text. */
  path?: string;
  text: string;
}

function unzip(content: Uint8Array): Member[] {
  let left: number = limits.entryBytes;
  const files = unzipSync(content, {
    filter({ originalSize }) {
      left -= originalSize;
      if (left < 0) throw new RangeError("It is too large");
      return true;
    },
  });
  return Object.entries(files).map(([path, bytes]) => ({ path, text: decodeForSearch(bytes) }));
}

/** What a gzip or ZIP file holds. Any other file has no members, and nor has one that is damaged or too large. */
export function membersOf(content: Uint8Array): Member[] {
  const mark = Buffer.from(content.subarray(0, 4)).toString("hex");
  try {
    if (mark === "504b0304") return unzip(content);
    if (!mark.startsWith("1f8b")) return [];
    return [{ text: decodeForSearch(gunzipSync(content, { maxOutputLength: limits.entryBytes })) }];
  } catch {
    return [];
  }
}
