import { Lexer, type MarkedToken, type Token } from "marked";

type Tag = "p" | "h4" | "strong" | "em" | "del" | "code" | "pre" | "blockquote" | "ul" | "ol" | "li" | "br" | "hr";
type TableTag = "table" | "thead" | "tbody" | "tr" | "th" | "td";

/** Text, or an element that can neither load nor run anything. */
export type ProseNode = string | { tag: Tag | TableTag; children: ProseNode[] };

const element = (tag: Tag | TableTag, children: ProseNode[] = []): ProseNode => ({ tag, children });

const nodesOf = (tokens: Token[]): ProseNode[] => tokens.flatMap((token) => nodeOf(token as MarkedToken));

function nodeOf(token: MarkedToken): ProseNode | ProseNode[] {
  switch (token.type) {
    case "paragraph":
      return element("p", nodesOf(token.tokens));
    case "heading":
      return element("h4", nodesOf(token.tokens));
    case "strong":
    case "em":
    case "del":
    case "blockquote":
      return element(token.type, nodesOf(token.tokens));
    case "codespan":
      return element("code", [token.text]);
    case "code":
      return element("pre", [token.text]);
    case "br":
    case "hr":
      return element(token.type);
    case "list":
      return element(
        token.ordered ? "ol" : "ul",
        token.items.map(({ tokens }) => element("li", nodesOf(tokens))),
      );
    case "table": {
      const row = (tag: "th" | "td", cells: { tokens: Token[] }[]) =>
        element(
          "tr",
          cells.map(({ tokens }) => element(tag, nodesOf(tokens))),
        );
      const body = token.rows.map((cells) => row("td", cells));
      return element("table", [element("thead", [row("th", token.header)]), element("tbody", body)]);
    }
    case "text":
      return token.tokens ? nodesOf(token.tokens) : token.raw;
    case "escape":
      return token.text;
    case "space":
      return [];
    default:
      return token.raw;
  }
}

/** A model's Markdown. Links, images and tags stay as they were typed. */
export const parseProse = (text: string): ProseNode[] => nodesOf(Lexer.lex(text, { gfm: true, breaks: true }));

/** These take their direction from their own text, so that Hebrew or Arabic runs from the right. */
export const hasOwnDirection = (tag: string): boolean => ["p", "h4", "ul", "ol", "blockquote", "table"].includes(tag);
