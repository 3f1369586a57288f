import { isThorough } from "@crossexamine/testkit";
import { claude } from "./claude.ts";
import { codex } from "./codex.ts";
import { copilot } from "./copilot.ts";
import { droid } from "./droid.ts";
import { gemini } from "./gemini.ts";
import { goose } from "./goose.ts";
import { opencode } from "./opencode.ts";
import { pi } from "./pi.ts";
import { qwen } from "./qwen.ts";

/** How to set up and start each agent, and how its model calls tools. README.md describes the fields. */
export const drivers = [claude, codex, gemini, copilot, opencode, qwen, pi, droid, goose];

/** Each turn of a real agent takes seconds. */
export const usualDrivers = isThorough ? drivers : [claude];
