import { laterRoundVariable } from "@crossexamine/ecosystems";

const endOfRound = /\n?^crossexamine: round ended with (\d+)$\n?/m;

/** Up to `rounds` runs of a command, which end with the first that passes, or with the first that fails. */
export interface Loop {
  rounds: number;
  until: "pass" | "fail";
}

/** The command that makes these runs. One sandbox and one compilation then serve them all. */
export function inRounds(argv: readonly string[], { rounds, until }: Loop): string[] {
  const goesOn = until === "pass" ? "-ne" : "-eq";
  const round = `"$@" 2>&1; code=$?; printf '\\ncrossexamine: round ended with %s\\n' $code; [ $code ${goesOn} 0 ] || break`;
  const numbers = Array.from({ length: rounds }, (_, index) => index + 1).join(" ");
  return ["sh", "-c", `for round in ${numbers}; do ${round}; export ${laterRoundVariable}=1; done`, "sh", ...argv];
}

/** The rounds that ended, from the output of such a command. */
export function splitRounds(output: string): { exitCode: number; output: string }[] {
  const parts = output.split(endOfRound);
  return parts.flatMap((code, at) => (at % 2 === 1 ? { exitCode: Number(code), output: parts[at - 1] ?? "" } : []));
}
