const cue =
  /pass|green|clean|succe|fix|solved|commit|push|add|creat|wr[io]t|new|delet|remov|rid of|compil|buil|lint|type|test|\[x\]|[^\0-\x7f]/i;

/** False only if `extractClaims` finds nothing in the text. */
export function mayContainClaim(text: string): boolean {
  return cue.test(text);
}
