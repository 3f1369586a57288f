import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { parse } from "parse5";
import { expect, test } from "vitest";
import { buildReport, renderReport, renderTerminal } from "../src/index.ts";
import { markdownTable, prose } from "../src/markdown/inert.ts";
import { everyCase, study } from "./samples.ts";

const pieces = [
  ..."`|\\<>&\"'*_~#@$[](){}!:-+=.\n\r\t a1",
  ...["```", "\n```\n", "`".repeat(300), "\n~~~\n", "\\|", "\n\n", "    ", "1. ", "---", "\n# ", "&lt;", "&#64;a"],
  ...["</details>", "</pre>", "</title>", "</style>", "<!--", "<script>", "<img src=x>", '" id="x'],
  ...[
    "@someone",
    "#12",
    "GH-12",
    "https://example.com",
    "www.example.com",
    "a@example.com",
    "[a](b)",
    "![a](b)",
    ":tada:",
  ],
  ...["\u001B[2J", "\u001B]8;;x\u0007", "\u009B", "\u202E", "\u2028", "\0", "\ud800", "😀"],
];
const foreign = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 8 }).map((chosen) => chosen.join(""));

/** Fields that the schema limits to our own words. */
const ownFields =
  /^(?:type|kind|verdict|code|side|role|status|gate|outcome|result|ending|isolation|expect|quoteOf|stoppedBy)$/;

/** The sample report, with `text` in every other string. */
function reportWith(text) {
  const fill = (field, value) =>
    typeof value !== "string" || ownFields.test(field) || value === "unintended" ? value : text;
  const report = buildReport(everyCase, { title: "", headline: "", notes: [""], studies: [study], totals: true });
  return JSON.parse(JSON.stringify(report), fill);
}

/** A blank text rightly leaves its place out, so there is a letter that no control sequence takes with it. */
const visible = foreign.chain((text) => fc.constantFrom(`${text}zz`, `z${text}`));
const forAny = (arbitrary, check, numRuns = 40) => fc.assert(fc.property(arbitrary, check), { numRuns });

const parser = new MarkdownIt({ html: true, linkify: true });
const inlines = (tokens) => tokens.flatMap(({ children }) => children ?? []);

/** All that is not text or code. */
function markdownShape(markdown) {
  const tokens = parser.parse(markdown, {});
  const markup = [...tokens, ...inlines(tokens)].filter(({ type }) => type !== "text" && type !== "code_inline");
  return markup.map(({ type, content }) => (type.startsWith("html") ? content : type));
}

/** GitHub finds these in the parsed text, outside code. */
const linkedByGitHub = /@|#\d|GH-\d|:\/\/|www\.|:\w+:|\$/;
const bareText = (markdown) =>
  inlines(parser.parse(markdown, {}))
    .map(({ type, content }) => (type === "text" ? content : ""))
    .join(" ");

test("no text changes the shape of the Markdown, or mentions or links anything", () => {
  const shape = markdownShape(renderReport(reportWith("z"), "md"));
  forAny(visible, (text) => {
    const markdown = renderReport(reportWith(text), "md", { maxBytes: Number.POSITIVE_INFINITY });
    expect(markdownShape(markdown)).toEqual(shape);
    expect(bareText(markdown)).not.toMatch(linkedByGitHub);
  });
});

test("a sentence stays one paragraph, and a cell one cell", () => {
  const sample = (text) =>
    `${prose(text)}\n\n${markdownTable([
      ["a", "b"],
      [text, "last"],
    ])}`;
  const shape = markdownShape(sample("z"));
  forAny(
    visible,
    (text) => {
      expect(markdownShape(sample(text))).toEqual(shape);
      expect(bareText(sample(text))).toMatch(/last$/);
      expect(bareText(sample(text))).not.toMatch(linkedByGitHub);
    },
    1500,
  );
});

test("cut to any size, the Markdown leaves nothing open", () => {
  forAny(fc.tuple(visible, fc.integer({ min: 300, max: 6000 })), ([text, maxBytes]) => {
    const markdown = renderReport(reportWith(text), "md", { maxBytes });
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(maxBytes);
    const shape = markdownShape(`${markdown}\n# End`).join();
    expect(shape).toMatch(/heading_open,inline,heading_close(?:,strong_\w+)*$/);
    expect(shape.split("<details>").length).toBe(shape.split("</details>").length);
  });
});

const htmlShape = ({ nodeName, attrs = [], childNodes = [] }) =>
  nodeName === "#text" ? "" : `${nodeName}[${attrs.map(({ name }) => name)}](${childNodes.map(htmlShape).join("")})`;

test("no text adds an element or an attribute to the HTML", () => {
  const shapeWith = (text) => htmlShape(parse(renderReport(reportWith(text), "html")));
  const shape = shapeWith("z");
  forAny(visible, (text) => shapeWith(text) === shape);
});

test("no text steers the terminal or starts a line of its own", () => {
  const unindented = (text) => renderTerminal(reportWith(text), { verbose: true }).match(/^ {0,4}[^ \n│]/gm).length;
  forAny(visible, (text) => {
    const report = reportWith(text);
    for (const printed of [renderTerminal(report, { verbose: true }), renderReport(report, "json")]) {
      expect(printed).not.toMatch(/[^\P{Cc}\n\t]|[\u202E\u2028]/u);
    }
    expect(unindented(`z${text}`)).toBe(unindented("z"));
  });
});
