export interface Arguments {
  /** A flag without a value maps to "". */
  flags: Map<string, string>;
  operands: string[];
}

/** Sorts arguments into flags and operands. `valued` names the flags that take the next word as their value. */
export function readArguments(args: readonly string[], valued: readonly string[] = []): Arguments {
  const flags = new Map<string, string>();
  const operands: string[] = [];
  for (let index = 0; index < args.length; index++) {
    const arg = args[index] ?? "";
    const equals = arg.indexOf("=");
    if (arg === "--") continue;
    if (!arg.startsWith("-")) operands.push(arg);
    else if (equals !== -1) flags.set(arg.slice(0, equals), arg.slice(equals + 1));
    else flags.set(arg, valued.includes(arg) ? (args[++index] ?? "") : "");
  }
  return { flags, operands };
}

/** Splits off the flags that come before the first operand. */
export function leadingFlags(
  args: readonly string[],
  valued: readonly string[] = [],
): { flags: Map<string, string>; rest: string[] } {
  let end = 0;
  while (args[end]?.startsWith("-")) end += valued.includes(args[end] ?? "") ? 2 : 1;
  return { flags: readArguments(args.slice(0, end), valued).flags, rest: args.slice(end) };
}

/** The values of those of `names` that are present; a flag without a value stands for itself. */
export const valuesOf = (flags: Arguments["flags"], names: readonly string[]): string[] =>
  names.filter((name) => flags.has(name)).map((name) => flags.get(name) || name);

/** Every value of these flags, each of which may be given more than once. */
export function allValues(args: readonly string[], names: readonly string[]): string[] {
  return args.flatMap((arg, index) => {
    if (names.includes(arg)) return args[index + 1] ?? [];
    return names.includes(arg.split("=", 1)[0] ?? "") ? arg.slice(arg.indexOf("=") + 1) : [];
  });
}

/** Lets a table list words without quoting each. */
export const words = (list: string): string[] => list.trim().split(/\s+/);
