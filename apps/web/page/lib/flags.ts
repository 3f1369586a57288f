// Remedies are worded for the command line. On the page a flag is a field, or has to be given somewhere else.

const fields = new Map([
  ["--base", "“Base revision”"],
  ["--head", "“Head revision”"],
  ["--buggy", "“Buggy revision”"],
  ["--fixed", "“Fixed revision”"],
  ["--good", "“Last good revision”"],
  ["--since", "“Changes since”"],
  ["--same-family", "“Seat one family twice”"],
]);
const ofUi = ["--seat", "--model", "--timeout", "--execute", "--allow-network", "--target", "--repo"];

/** A flag by itself. One in a command that is spelt out, such as `cx seats --probe`, needs no word more. */
const bareFlag = /(?<!\b(?:cx|git) [a-z]+(?: [a-z]+)? |--[a-z-]+ |[\w-])--[a-z][a-z-]*/g;

export function inPageWords(text: string): string {
  const namesCommand = text.includes("`cx ");
  const others = [...new Set(text.match(bareFlag))].filter((flag) => !namesCommand && !fields.has(flag));
  const notes = others.map((flag) =>
    ofUi.includes(flag) ? `Give ${flag} to cx ui as you start it.` : `${flag} exists only in a terminal.`,
  );
  const worded = text
    .replaceAll("pass --same-family", "tick --same-family")
    .replace(bareFlag, (flag) => fields.get(flag) ?? flag);
  return [worded, ...notes].join(" ");
}
