import { ecosystems, registerEcosystem } from "./catalogue.ts";
import * as checks from "./conformance/checks.ts";
import { limitsChecks } from "./conformance/reach.ts";
import type { Samples } from "./conformance/samples.ts";
import type { Ecosystem } from "./contract/ecosystem.ts";
import { defineEcosystem } from "./define.ts";

export type { Samples } from "./conformance/samples.ts";
export { projectOf } from "./conformance/samples.ts";

export interface ConformanceCheck {
  name: string;
  /** Rejects if the ecosystem fails the check. */
  run(): Promise<void>;
}

/**
 * What every ecosystem must do, as checks for any test framework to run. They ask the whole catalogue, as the engines do,
 * so the ecosystem is registered first. Each part that the ecosystem has needs a sample.
 */
export function conformanceChecks(ecosystem: Ecosystem, samples: Samples): ConformanceCheck[] {
  defineEcosystem(ecosystem);
  if (!ecosystems().includes(ecosystem)) registerEcosystem(ecosystem);
  const all = {
    "has a sample for each of its parts": checks.hasSamples,
    "knows its files": checks.knowsFiles,
    "recognises its commands, in a transcript and in a message alike": checks.recognisesCommands,
    "takes no call for help for a check": checks.declinesHelp,
    "reads its tools' output, however it is shown": checks.readsOutput,
    "reads no success into a part of a failure": checks.survivesCuts,
    "reads nothing into other text": checks.declinesOtherText,
    "finds checks that it also recognises": checks.discoversChecks,
    "survives damaged manifests": checks.survivesDamage,
    "limits a check to what a change reaches": limitsChecks,
    "asks the sandbox for no more than a tool's own folders": checks.keepsSandboxNarrow,
    "loads its runners, which believe no empty report": checks.loadsRunners,
  };
  return Object.entries(all).map(([name, check]) => ({
    name: `${ecosystem.name} ${name}`,
    run: async () => check(ecosystem, samples),
  }));
}
