import { createInterface } from "node:readline";

export const canAsk = (): boolean => process.stdin.isTTY === true && process.stdout.isTTY === true;

/** Enter means yes. Ctrl-C and Ctrl-D mean no. */
export function confirm(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  return new Promise<boolean>((resolve) => {
    terminal.once("close", () => resolve(false));
    terminal.question(`${question} [Y/n] `, (answer) => resolve(/^(?:y|yes)?$/i.test(answer.trim())));
  }).finally(() => terminal.close());
}
