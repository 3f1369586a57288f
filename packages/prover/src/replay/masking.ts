// A Case is judged first and masked afterwards, so its stored text is not always what the judge saw.

const mask = "[masked]";

/** The judge shortens foreign text, and may cut through a mask. */
const maskStart = /\[(?:masked\]|[masked]{0,6}…)/;
/** Further on, a text may have been cut or hashed at a place that masking has since moved. */
const safeLength = 150;

export const isMasked = (data: unknown): boolean => JSON.stringify(data ?? "").includes(mask);

/** Whether two texts agree as far as masking lets anyone tell. */
export function agreeUpToMask(one: string, other: string): boolean {
  const masks = [one, other].map((text) => text.search(maskStart)).filter((index) => index !== -1);
  const length = Math.min(safeLength, ...masks);
  return one.slice(0, length) === other.slice(0, length);
}

/** Whether masking something in `whole` gives `shown`. The rules and the known values may have changed since. */
export function isMaskedFormOf(shown: string, whole: string): boolean {
  const [first = "", ...pieces] = shown.split(mask);
  const last = pieces.pop() ?? "";
  let end = first.length;
  for (const piece of pieces) {
    const start = whole.indexOf(piece, end + 1);
    if (start === -1) return false;
    end = start + piece.length;
  }
  return whole.startsWith(first) && whole.endsWith(last) && end < whole.length - last.length;
}
