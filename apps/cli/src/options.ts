import { InvalidArgumentError, Option } from "commander";

export function wholeNumberFrom(least: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Give a whole number, ${least} or more.`);
  };
}

/** Node's timers fire at once when asked to wait any longer. */
const mostSeconds = 2_000_000;

function seconds(text: string): number {
  if (/^\d{1,7}$/.test(text) && Number(text) >= 1 && Number(text) <= mostSeconds) return Number(text);
  throw new InvalidArgumentError(`Give a whole number of seconds, from 1 to ${mostSeconds}.`);
}

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const repoOption = () => new Option("--repo <dir>", "the repository (default: the current folder)");
export const jsonOption = () => new Option("--json", "print one JSON document");
export const verboseOption = () => new Option("--verbose", "show every Case, with its output");
export const reportOption = (endings = ".json, .md, .html or .sarif") =>
  new Option("--report <file>", `also write a ${endings} report (repeatable)`).argParser(collect);
export const formatOption = () => new Option("--format <name>", "the transcript's format, to skip detection");
export const pluginOption = () =>
  new Option("--plugin <module>", "load a transcript format from a file or package (repeatable)").argParser(collect);
export const installOption = () =>
  new Option("--install", "install each state's dependencies in the sandbox, with network access");
export const timeoutOption = () =>
  new Option("--timeout <seconds>", "the limit for each command or test that is run").argParser(seconds);
export const budgetOption = (usual: number) =>
  new Option("--budget <seconds>", "stop after this time, and keep the partial result")
    .argParser(seconds)
    .default(usual);
export const roundsOption = () =>
  new Option("--rounds <n>", "how often each side runs (default: 6)").argParser(wholeNumberFrom(3));
