// Decides which files a change can reach, for one tool.
import { posix } from "node:path";
import type { ReachTool } from "../contract/reach.ts";
import { isProse, isSource, isTestPath } from "../files/kinds.ts";
import { type Graph, spread } from "./graph.ts";

/** Code in such a folder is data for a test, which may work out its name. */
const fixture = /(?:^|\/)(?:_{0,2}(?:test[-_]?)?fixtures?_{0,2}|test[-_]?data)\//;

/** Whether the graph shows all that a change to this file can do. `isRead` is false if the check ignores the file. */
function isBounded(path: string, isRead: boolean, graph: Graph, { dependsOn }: ReachTool): boolean {
  const links = graph.links.get(path);
  if (!links) return isProse(path) || (!isRead && isSource(path));
  if (dependsOn === "file") return true;
  if (dependsOn === "imports") return !links.isGlobal;
  // Code that nothing is seen to use is found in some other way, as by a framework.
  const isUsed = isTestPath(path) || graph.usersOf(path).length > 0;
  const leaks = dependsOn === "shared run" && graph.ties.leaks?.test(graph.texts.get(path) ?? "");
  return isUsed && !leaks && !links.isGlobal && !fixture.test(path);
}

/** A link to a changed file has its text. */
function withLinksTo(changed: readonly string[], { texts }: Graph): string[] {
  const changedTexts = new Set(changed.map((path) => texts.get(path)).filter(Boolean));
  return [...changed, ...[...texts].filter(([, text]) => changedTexts.has(text)).map(([path]) => path)];
}

function filesReached(changed: readonly string[], graph: Graph, { dependsOn }: ReachTool): string[] {
  if (dependsOn === "file") return [...changed];
  const starts = withLinksTo(changed, graph);
  if (dependsOn === "imports") {
    const unknown = [...graph.links].filter(([, links]) => links.loadsUnknown).map(([path]) => path);
    return [...spread([...starts, ...unknown], graph.importersOf).keys()];
  }
  // A changed file may put something into a registry, where the tests that share its process find it.
  const holdsState = (path: string) => graph.ties.holdsState?.test(graph.texts.get(path) ?? "");
  const shared = dependsOn === "shared run" ? changed.flatMap(graph.importsOf).filter(holdsState) : [];
  return [...spread([...starts, ...shared, ...graph.unbounded], graph.usersOf).keys()];
}

/** The files that the changes can reach. Undefined if that may be any. `read` are the changes that the check reads. */
export function reachedFiles(changed: readonly string[], read: readonly string[], graph: Graph, tool: ReachTool) {
  const isWithinGraph = changed.every((path) => isBounded(path, read.includes(path), graph, tool));
  return isWithinGraph ? filesReached(changed, graph, tool) : undefined;
}

/** What a file is about, so that `cart.js` and `test_cart.py` are about the same. */
const topicOf = (path: string) => posix.basename(path).replace(/^test[-_]|(?:[-_](?:test|spec))?\..*/g, "");

/** The files in which a break is most likely to show: a wider choice, and then a narrower one. */
export function likelyFiles(changed: readonly string[], graph: Graph): string[][] {
  const topics = new Set(changed.map(topicOf));
  const namesakes = [...spread(changed, graph.usersOf).keys()].filter((path) => topics.has(topicOf(path)));
  return [[...namesakes, ...changed.flatMap(graph.importersOf)], namesakes];
}
