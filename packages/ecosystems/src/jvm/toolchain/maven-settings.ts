import { withoutUrlPasswords } from "../../host/settings.ts";
import { childrenOf, type Element, parseXml } from "../../output/xml.ts";

/**
 * What decides where Maven finds an artifact offline. It files each one under the id of the repository or mirror that
 * it came from. Servers, proxies and properties are left out, since any of them may hold a secret.
 */
const harmless = new Set(
  `localRepository pluginGroups pluginGroup activeProfiles activeProfile mirrors mirror mirrorOf mirrorOfLayouts blocked
  profiles profile activation activeByDefault jdk repositories repository pluginRepositories pluginRepository
  id url layout releases snapshots enabled`.split(/\s+/),
);

const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

function harmlessChildren(parent: Element): string {
  const kept = childrenOf(parent).filter(({ tagName }) => harmless.has(tagName));
  return kept.map((element) => `<${element.tagName}>${contentOf(element)}</${element.tagName}>`).join("");
}

function contentOf(element: Element): string {
  if (childrenOf(element).length > 0) return harmlessChildren(element);
  const text = element.textContent?.trim() ?? "";
  return escaped(element.tagName === "url" ? withoutUrlPasswords(text).replace(/\?.*/s, "") : text);
}

/** A settings.xml without its credentials. */
export function harmlessMavenSettings(text: string, offline: boolean): string {
  const root = parseXml(text);
  return `<settings><offline>${offline}</offline>${root ? harmlessChildren(root) : ""}</settings>\n`;
}
