import type { Command } from "commander";

export function addUi(_program: Command): void {}
