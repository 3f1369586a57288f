import { gathered } from "../catalogue.ts";

/** The lines of one task, which a wrapper had prefixed and perhaps interleaved with those of others. */
export interface Stream {
  lines: string[];
  /** Each line's index in the whole output. */
  positions: number[];
  /** The workspace package or subtask, when it is one of several that make up the run. Empty if it is not named. */
  unit?: string;
}

const prefixes = gathered(({ output }) => output?.prefixes);
const unwrappers = gathered(({ output }) => output?.unwrap);

function unwrapped(line: string): { source: string; text?: string } {
  for (const unwrap of unwrappers()) {
    const record = unwrap(line);
    if (record) return record;
  }
  return { source: "", text: line };
}

/** Nx heads each task's output with this line. When streaming, it also puts the project's name before every line. */
const nxHeading = /^(?:\S+: )?> nx run ([^\s:]+):/;
const nxClosing = /^ ?(?:> +)?NX {2,}/;
const barePrefix = /^(?<unit>\S+):(?: |$)/;

/** Sorts lines by the task that printed them, without their prefixes. */
export function splitStreams(lines: readonly string[]): Stream[] {
  const streams = new Map<string, Stream>();
  const nxProjects = new Set<string>();
  // If Nx speaks at all, the lines above may belong to a project whose heading was cut off.
  let nxProject = lines.some((line) => nxHeading.test(line) || nxClosing.test(line)) ? "" : undefined;

  for (const [position, line] of lines.entries()) {
    nxProject = nxClosing.test(line) ? undefined : (nxHeading.exec(line)?.[1] ?? nxProject);
    if (nxProject) nxProjects.add(nxProject);

    const prefix = prefixOf(line, nxProjects);
    const unprefixed = line.slice(prefix?.[0].length ?? 0);
    const { source, text } = unwrapped(unprefixed);
    if (text === undefined) continue;

    const key = `${prefix?.[0].trimEnd() ?? nxProject} ${source}`;
    const stream = streams.get(key) ?? { lines: [], positions: [], unit: prefix ? prefix.groups?.unit : nxProject };
    streams.set(key, stream);
    stream.lines.push(text);
    stream.positions.push(position);
  }
  return [...streams.values()];
}

function prefixOf(line: string, nxProjects: ReadonlySet<string>): RegExpExecArray | undefined {
  const bare = nxProjects.size > 0 ? barePrefix.exec(line) : null;
  if (bare && nxProjects.has(bare[1] ?? "")) return bare;
  for (const prefix of prefixes()) {
    const match = prefix.exec(line);
    if (match) return match;
  }
  return undefined;
}
