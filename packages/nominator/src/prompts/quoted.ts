/** Foreign text between tags that it cannot close. */
export function quoted(tag: string, text: string): string {
  const closing = new RegExp(String.raw`<(?=\s*/\s*${tag}\b)`, "gi");
  return `<${tag}>\n${text.trim().replace(closing, "&lt;")}\n</${tag}>`;
}
