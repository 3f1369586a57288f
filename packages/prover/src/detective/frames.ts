import { isInstalledPackage, stackFrames } from "@crossexamine/ecosystems";

export interface Frame {
  path: string;
  line: number;
}

const mostFrames = 8;

/** A report comes from another machine, so only the end of a path can match. */
function findPath(written: string, paths: readonly string[]): string | undefined {
  const path = `/${written.replaceAll("\\", "/")}`;
  // Of an installed package, only one with the project's own layout can be the project.
  const parts = path.split("/");
  const installFolder = parts.slice(0, -1).findLastIndex((part) => isInstalledPackage(`${part}/`));
  const installed = installFolder === -1 ? undefined : `/${parts.slice(installFolder + 1).join("/")}`;
  const whole = paths.filter((each) => path.endsWith(`/${each}`)).sort((one, other) => other.length - one.length);
  if (whole[0] && !installed) return whole[0];
  const ending = installed ?? `/${path.split("/").filter(Boolean).slice(-2).join("/")}`;
  const alike = paths.filter((each) => `/${each}`.endsWith(ending));
  return alike.length === 1 ? alike[0] : undefined;
}

/** The places in the repository that a stack trace names, the innermost first. */
export function framesIn(report: string, paths: readonly string[]): Frame[] {
  const frames = stackFrames(report)
    .slice(0, 200)
    .flatMap((frame) => {
      const path = findPath(frame.path, paths);
      return path ? { path, line: frame.line } : [];
    });
  return [...new Map(frames.map((frame) => [`${frame.path}:${frame.line}`, frame])).values()].slice(0, mostFrames);
}
