// Decides which files a change can reach, for one tool.
import type { ReachTool } from "../contract/reach.ts";
import { isInert, isProse, isSource, isTestFile, isTestPath, sourceOf } from "../files/kinds.ts";
import { setsUpTests } from "../files/roles.ts";
import type { Graph } from "./graph.ts";
import { spread } from "./spread.ts";

/** Code in such a folder is data for a test, which may work out its name. */
const fixture = /(?:^|\/)(?:_{0,2}(?:test[-_]?)?fixtures?_{0,2}|test[-_]?data)\//;

/** Whether the graph shows all that a change to this file can do. `isRead` is false if the check ignores the file. */
function isBounded(path: string, isRead: boolean, graph: Graph, { dependsOn }: ReachTool): boolean {
  const links = graph.links.get(path);
  if (!links) return isProse(path) || (!isRead && isSource(path));
  // Settings may be written as code.
  if (isInert(path)) return false;
  if (dependsOn === "file") return true;
  if (dependsOn === "imports") return !links.isGlobal;
  const text = graph.texts.get(path) ?? "";
  const isTest = isTestFile(path) || (isTestPath(path) && sourceOf(path)?.testLines?.declares.test(text));
  // Code that nothing is seen to use is found in some other way, as by a framework.
  const isUsed = isTest || graph.usersOf(path).length + graph.typeUsersOf(path).length > 0;
  const leaks = dependsOn === "shared run" && graph.signs.leaks?.test(text);
  return isUsed && !leaks && !links.isGlobal && !setsUpTests(path) && !fixture.test(path);
}

/** A link to a changed file has its text. */
function withLinksTo(changed: readonly string[], { texts }: Graph): string[] {
  const changedTexts = new Set(changed.map((path) => texts.get(path)).filter(Boolean));
  return [...changed, ...[...texts].filter(([, text]) => changedTexts.has(text)).map(([path]) => path)];
}

function filesReached(changed: readonly string[], graph: Graph, { dependsOn, ignoresTypes }: ReachTool): string[] {
  const withTypes = (next: Graph["usersOf"]) => (path: string) => [
    ...next(path),
    ...(ignoresTypes ? [] : graph.typeUsersOf(path)),
  ];
  if (dependsOn === "file") return [...changed];
  const starts = withLinksTo(changed, graph);
  if (dependsOn === "imports") {
    const unknown = [...graph.links].filter(([, links]) => links.loadsUnknown).map(([path]) => path);
    return spread([...starts, ...unknown], withTypes(graph.importersOf));
  }
  // A changed file may put something into a registry, where the tests that share its process find it.
  const holdsState = (path: string) => graph.signs.holdsState?.test(graph.texts.get(path) ?? "");
  const shared = dependsOn === "shared run" ? changed.flatMap(graph.importsOf).filter(holdsState) : [];
  return spread(
    [...starts, ...starts.flatMap(graph.readersOf), ...shared, ...graph.unbounded],
    withTypes(graph.usersOf),
  );
}

/** The files that the changes can reach. Undefined if that may be any. `read` are the changes that the check reads. */
export function reachedFiles(changed: readonly string[], read: readonly string[], graph: Graph, tool: ReachTool) {
  const isWithinGraph = changed.every((path) => isBounded(path, read.includes(path), graph, tool));
  return isWithinGraph ? filesReached(changed, graph, tool) : undefined;
}
