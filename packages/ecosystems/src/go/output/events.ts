const event = /^\{"(?:Time|Action|ImportPath)":/;
const packageField = /"Package":"([^"]*)"/;
/** The closing quote is optional, because a long line has been cut. */
const outputField = /"Output":"((?:[^"\\]|\\u[\da-f]{4}|\\["\\/bfnrt])*)/;

/** An event of `go test -json`: its package, and the line of ordinary output that it carries, if any. */
export function goEvent(line: string): { source: string; text?: string } | undefined {
  if (!event.test(line) || !line.includes('"Action":')) return undefined;
  const source = packageField.exec(line)?.[1] ?? "";
  const output = outputField.exec(line)?.[1];
  if (output === undefined) return { source };
  try {
    return { source, text: String(JSON.parse(`"${output}"`)).trimEnd() };
  } catch {
    return undefined;
  }
}
