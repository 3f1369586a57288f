import { test } from "node:test";
import { conformanceChecks } from "@crossexamine/slicer/testing";
import tinyAgent from "./tiny-agent.js";

const samples = [
  { path: new URL("sample.jsonl", import.meta.url), prompts: ["Fix the bug in sum.js.", "Run the tests."] },
];

for (const { name, run } of conformanceChecks(tinyAgent, samples)) test(name, run);
