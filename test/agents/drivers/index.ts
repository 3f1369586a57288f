import { isThorough } from "@crossexamine/testkit";
import { claude } from "./claude.ts";
import { codex } from "./codex.ts";
import { copilot } from "./copilot.ts";
import { gemini } from "./gemini.ts";
import { opencode } from "./opencode.ts";

/** How to set up and start each agent, and how its model calls tools. README.md describes the fields. */
export const drivers = [claude, codex, gemini, copilot, opencode];

/** The other three take several times as long to start. */
export const usualDrivers = isThorough ? drivers : [claude, codex];
