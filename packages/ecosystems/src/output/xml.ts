import { DOMParser, type Element, onErrorStopParsing } from "@xmldom/xmldom";

export type { Element };

/** The root element, or undefined if the text is not well-formed. No entity is expanded, and nothing is fetched. */
export function parseXml(text: string): Element | undefined {
  try {
    const parser = new DOMParser({ onError: onErrorStopParsing });
    return parser.parseFromString(text.trimStart(), "text/xml").documentElement ?? undefined;
  } catch {
    return undefined;
  }
}

export const childrenOf = (parent: Element): Element[] =>
  [...parent.childNodes].filter((node): node is Element => node.nodeType === node.ELEMENT_NODE);
