import { nameOf } from "../../apps/cli/test/command-tree.ts";

/** A flag that this many commands describe in the same words is explained once. */
const sharedFrom = 7;

const cell = (text) => text.replaceAll("|", "\\|");
const sentence = (text) => text.replace(/^(?!https)[a-z]/, (first) => first.toUpperCase());
const row = (term, description) => `| \`${cell(term)}\` | ${cell(sentence(description))} |`;
const table = (rows) => (rows.length > 0 ? [["| Argument or flag | Meaning |", "|---|---|", ...rows].join("\n")] : []);

const flagsOf = (command) =>
  command.options
    .filter(({ hidden }) => !hidden)
    .map((option) => ({ long: option.long, row: row(option.flags, command.createHelp().optionDescription(option)) }));

/** For each flag, its commonest row, if that is common enough. */
function sharedRows(leaves) {
  const flags = leaves.flatMap(flagsOf);
  const count = ({ row }) => flags.filter((other) => other.row === row).length;
  const common = flags.filter((flag) => count(flag) >= sharedFrom).sort((a, b) => count(a) - count(b));
  return [...new Map(common.map(({ long, row }) => [long, row])).values()].sort();
}

function section(command, shared) {
  const flags = flagsOf(command);
  const also = flags.filter(({ row }) => shared.includes(row)).map(({ long }) => `\`${long}\``);
  const summary = sentence(command.summary() || command.description()).replace(/[^.]$/, "$&.");
  return [
    `### ${nameOf(command)}`,
    also.length > 0 ? `${summary}\n[Shared flags](#shared-flags): ${also.join(", ")}.` : summary,
    ...table([
      ...command.registeredArguments.map((argument) =>
        row(argument.required ? `<${argument.name()}>` : `[${argument.name()}]`, argument.description),
      ),
      ...flags.map(({ row }) => row).filter((row) => !shared.includes(row)),
    ]),
  ];
}

/** The Markdown that describes these commands and every flag of theirs. */
export function commandReference(leaves) {
  const shared = sharedRows(leaves);
  const parts = [
    "## Shared flags",
    ...table(shared),
    "## Commands",
    ...leaves.flatMap((leaf) => section(leaf, shared)),
  ];
  return `${parts.join("\n\n")}\n`;
}
