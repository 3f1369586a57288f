// The names to which a project's settings give a meaning of their own.

/** A key whose value may be a path: a string, a list or a table of them, or a call that works one out. */
const entry = /(?:["']\^?([^"'\s]{1,200}?)\$?["']|\b(\w{1,99})): ?(?=[[{]?\s{0,99}(?:["'][.<]|[\w.]{1,30}\())/g;

const quoted = String.raw`["']([^"'\s$]{1,300})["']`;
/** A value that is one path and no more, in the ways that settings spell it. */
const onePath = new RegExp(
  [
    String.raw`${quoted}\s*[,}]`,
    String.raw`\[\s*${quoted}\s*\]`,
    String.raw`(?:path\.)?(?:resolve|join)\((?:[\w.]+, ?)?${quoted}\)\s*[,}]`,
    String.raw`fileURLToPath\(new URL\(${quoted}, ?import\.meta\.url\)\)\s*[,}]`,
  ].join("|"),
  "y",
);

/** By name, the paths that it stands for, without the folder from which they start. Undefined where one is not known. */
export function aliasesIn(texts: readonly string[]): Map<string, (string | undefined)[]> {
  const aliases = new Map<string, (string | undefined)[]>();
  for (const text of texts) {
    for (const { 0: whole, 1: inQuotes, 2: bare = "", index } of text.matchAll(entry)) {
      onePath.lastIndex = index + whole.length;
      const path = onePath.exec(text)?.slice(1).find(Boolean);
      const name = inQuotes ?? bare;
      aliases.set(name, [...(aliases.get(name) ?? []), path?.replace(/^(?:(?:<rootDir>|\.\.?)\/)+/, "")]);
    }
  }
  return aliases;
}
