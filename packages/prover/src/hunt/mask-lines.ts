import { maskSecrets } from "@crossexamine/core";

/** Masks single lines of these files. In an excerpt, the middle of a private key could no longer be told for one. */
export function lineMasker(...files: (readonly string[])[]): (line: string) => string {
  const harmless = new Set(files.flatMap((lines) => maskSecrets(lines.join("\n")).split("\n")));
  return (line) => {
    if (harmless.has(line)) return line;
    const alone = maskSecrets(line);
    return harmless.has(alone) ? alone : "[masked]";
  };
}
