/** The steps of a path, with "." and ".." worked out. An absolute path's first step is "/". */
function stepsOf(path: string): string[] {
  const steps = path.startsWith("/") ? ["/"] : [];
  for (const step of path.split("/")) {
    if (step === "" || step === ".") continue;
    const last = steps.at(-1);
    if (step !== ".." || last === undefined || last === "..") steps.push(step);
    else if (last !== "/") steps.pop();
  }
  return steps;
}

/**
 * Whether `path` is `folder` or lies below it. Both are absolute, or both are relative to one root, which is ".".
 * Only the names are compared, so links are not followed.
 */
export function isWithin(path: string, folder: string): boolean {
  const [inner, outer] = [stepsOf(path), stepsOf(folder)];
  const next = inner[outer.length];
  return outer.every((step, index) => step === inner[index]) && next !== ".." && next !== "/";
}
