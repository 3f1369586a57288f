/** A test's name as its source has it: without the groups around it, its parameters or its number. */
export const ownName = (name: string): string => (name.split(/ [>›] |::/).at(-1) ?? "").replace(/\[.*\]$| #\d+$/, "");
