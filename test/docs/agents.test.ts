import { join } from "node:path";
import { agentNamed } from "@crossexamine/supervisor/events";
import { expect, test } from "vitest";
import { agents, siteOf } from "../../packages/installer/src/agents/index.ts";
import { drivers } from "../agents/drivers/index.ts";
import { read, root } from "./pages.ts";

const { dependencies, optionalDependencies } = JSON.parse(read("test/agents/clis/package.json"));
const versions = { ...dependencies, ...optionalDependencies };

function testedWith({ name }) {
  const driver = drivers.find((each) => each.name === name);
  return driver ? `The real CLI, ${versions[driver.package]}` : "Payloads from its makers' docs";
}

const home = "/nonexistent";
const userFile = (agent) => siteOf(agent, "user", { env: { HOME: home } }).path.replace(home, "~");

const columns = {
  Agent: ({ title }) => title,
  Name: ({ name }) => `\`${name}\``,
  "Your settings": (agent) => `\`${userFile(agent)}\``,
  "With `--project`": ({ files }) => `\`${files.project}\``,
  "Shows notices": ({ name }) => (agentNamed(name).showsNotices ? "Yes" : "No"),
  "Tested with": testedWith,
};

const row = (cells) => `| ${cells.join(" | ")} |\n`;

test("the table of agents is current", async () => {
  const rows = Object.values(agents).map((agent) => row(Object.values(columns).map((cell) => cell(agent))));
  const table = [row(Object.keys(columns)), `${"|---".repeat(Object.keys(columns).length)}|\n`, ...rows].join("");
  const [, before, after] = /^(.*<!-- This table is made [^\n]*\n\n)(?:\|[^\n]*\n)+(.*)$/s.exec(read("docs/agents.md"));
  await expect(before + table + after).toMatchFileSnapshot(join(root, "docs/agents.md"));
});
