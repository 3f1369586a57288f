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
