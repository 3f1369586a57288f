import { join } from "node:path";
import { ecosystems } from "@crossexamine/ecosystems";
import { expect, test } from "vitest";
import { read, root } from "./pages.ts";
import { triedTools } from "./tried-tools.ts";

const asCode = (words) => [...new Set(words)].map((word) => `\`${word}\``).join(", ");
const yesIf = (part) => (part ? "Yes" : "");

const programsOf = ({ commands, taskRunners = [] }) => [
  ...(commands?.tools ?? []).flatMap((tool) => tool.commands.map((command) => command.split(" ")[0])),
  ...taskRunners.flatMap(({ programs }) => programs),
];

const checkSources = ({ manifests, taskRunners = [] }) => [
  ...(manifests?.command ? [...manifests.names, ...(manifests.extensions ?? []).map((ending) => `*.${ending}`)] : []),
  ...taskRunners.flatMap(({ files }) => files?.names[0] ?? []),
];

const columns = {
  Ecosystem: ({ name }) => asCode([name]),
  Commands: (ecosystem) => asCode(programsOf(ecosystem)),
  "Checks from": (ecosystem) => asCode(checkSources(ecosystem)),
  Output: ({ output }) => yesIf(output?.readers ?? output?.readTaskResults),
  Reruns: ({ reruns }) => yesIf(reruns?.tools?.some(({ narrow }) => narrow)),
  Reach: ({ reach }) => yesIf(reach),
  Proofs: ({ tests }) => asCode(tests?.runners ?? []),
  "Tested with the real tool": ({ name }) => triedTools[name]?.real ?? "",
  "Tested with documented output": ({ name }) => triedTools[name]?.documented ?? "",
};

const row = (cells) => `| ${cells.join(" | ")} |`;
const listed = ecosystems().filter((ecosystem) => programsOf(ecosystem).length > 0);

test("it is known how each ecosystem's tools were tried", () => {
  expect(Object.keys(triedTools).sort()).toEqual(listed.map(({ name }) => name).sort());
});

test("the table of ecosystems is current", async () => {
  const [written] = /^.*<!-- The rest is made .*?-->\n/s.exec(read("docs/ecosystems.md"));
  const rows = listed.map((ecosystem) => row(Object.values(columns).map((cellOf) => cellOf(ecosystem))));
  const table = [row(Object.keys(columns)), `|${"---|".repeat(Object.keys(columns).length)}`, ...rows].join("\n");
  await expect(`${written}\n${table}\n`).toMatchFileSnapshot(join(root, "docs/ecosystems.md"));
});
