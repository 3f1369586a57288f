import { createHash } from "node:crypto";
import { html, type Markup } from "./markup.ts";
import { style } from "./style.ts";

/** One file, which loads nothing and runs nothing. */
export function page({
  title,
  header,
  main,
  footer,
}: {
  title: string;
  header: Markup;
  main: Markup;
  footer: string;
}): string {
  const styleHash = createHash("sha256").update(style).digest("base64");
  return html`<!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-${styleHash}'; base-uri 'none'; form-action 'none'">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Crossexamine: ${title}</title>
    <style>${{ markup: style }}</style>
    </head>
    <body>
    <header><p class="brand">Crossexamine</p><h1>${title}</h1>${header}</header>
    <main>${main}</main>
    <footer>${footer}</footer>
    </body>
    </html>
  `.markup;
}
