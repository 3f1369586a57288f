export interface Frame {
  path: string;
  line: number;
}

/** Python's `File "x", line 3`, and the `x:3` of Node, Go, Rust and most test runners. */
const frameForms = [/File "([^"\n]{1,500})", line (\d{1,7})/g, /(?<![^\s("'[])([^\s("'[]{1,500}\.\w{1,4}):(\d{1,7})/g];
const installFolder = /\/(?:node_modules|(?:site|dist)-packages)\//;
const mostFrames = 8;

/** A report comes from another machine, so only the end of a path can match. */
function findPath(written: string, paths: readonly string[]): string | undefined {
  const path = `/${written.replaceAll("\\", "/")}`;
  // Of an installed package, only one with the project's own layout can be the project.
  const installed = installFolder.test(path) ? `/${path.split(installFolder).at(-1)}` : undefined;
  const whole = paths.filter((each) => path.endsWith(`/${each}`)).sort((one, other) => other.length - one.length);
  if (whole[0] && !installed) return whole[0];
  const ending = installed ?? `/${path.split("/").filter(Boolean).slice(-2).join("/")}`;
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
