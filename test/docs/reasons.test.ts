import { join } from "node:path";
import { reasonsByTopic } from "@crossexamine/core/reasons";
import { expect, test } from "vitest";
import { read, root } from "./pages.ts";

const row = (cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
const asCode = (word) => `\`${word}\``;

function section([topic, reasons]) {
  const rows = Object.entries(reasons).map(([code, { verdicts, meaning, remedy }]) =>
    row([asCode(code), verdicts.map(asCode).join(", "), meaning, remedy]),
  );
  return [`## ${topic}`, "", row(["Code", "Verdict", "Meaning", "What to do"]), "|---|---|---|---|", ...rows].join(
    "\n",
  );
}

test("the page of reasons is current", async () => {
  const [written] = /^.*<!-- The rest is made .*?-->\n/s.exec(read("docs/reasons.md"));
  const tables = Object.entries(reasonsByTopic).map(section).join("\n\n");
  await expect(`${written}\n${tables}\n`).toMatchFileSnapshot(join(root, "docs/reasons.md"));
});
