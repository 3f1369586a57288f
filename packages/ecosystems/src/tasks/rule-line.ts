/** The name that a line such as `test: build` defines, in a Makefile or a justfile. */
export function ruleOn(line: string): { name: string } | undefined {
  const name = /^@?([^\s:]+)(?: [^:]*)?:/.exec(line)?.[1];
  return name === undefined ? undefined : { name };
}
