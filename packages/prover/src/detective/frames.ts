export interface Frame {
  path: string;
  line: number;
}

/** Python's `File "x", line 3`, and the `x:3` of Node, Go, Rust and most test runners. */
const frameForms = [/File "([^"\n]{1,500})", line (\d{1,7})/g, /(?<![^\s("'[])([^\s("'[]{1,500}\.\w{1,4}):(\d{1,7})/g];
const mostFrames = 8;

/** A report comes from another machine, so only the end of a path can match. */
function findPath(written: string, paths: readonly string[]): string | undefined {
  const path = `/${written.replaceAll("\\", "/")}`;
  const whole = paths.filter((each) => path.endsWith(`/${each}`)).sort((one, other) => other.length - one.length);
  const isInstalled = /\/(?:node_modules|(?:site|dist)-packages|lib\/python[\d.]*)\//.test(path);
  // A dependency's `index.js` is not the project's, but an installed copy of the project has its package folder.
  if (whole[0] && (!isInstalled || whole[0].includes("/"))) return whole[0];
  const parts = path.split("/").filter(Boolean);
  const ending = `/${parts.slice(-2).join("/")}`;
  const alike = paths.filter((each) => `/${each}`.endsWith(ending));
  return alike.length === 1 ? alike[0] : undefined;
}

/** The places in the repository that a stack trace names, the innermost first. */
export function framesIn(report: string, paths: readonly string[]): Frame[] {
  const [python = [], others = []] = frameForms.map((form) => [...report.matchAll(form)]);
  const frames = [...python.reverse(), ...others].slice(0, 200).flatMap(([, written = "", line]) => {
    const path = findPath(written, paths);
    return path ? { path, line: Number(line) } : [];
  });
  return [...new Map(frames.map((frame) => [`${frame.path}:${frame.line}`, frame])).values()].slice(0, mostFrames);
}
