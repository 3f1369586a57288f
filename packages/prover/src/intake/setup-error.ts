import { InputError, type Setup } from "@crossexamine/core";

/** The failed command and the start of its complaint. */
export const causeOf = ({ diagnostic = "" }: Setup): string => diagnostic.split("\n").slice(0, 3).join(" ");

/** A state's dependencies could not be installed. That says nothing about its code. */
export class SetupError extends InputError {
  readonly setup: Setup;

  constructor(stateName: string, setup: Setup, logFile: string) {
    super(
      `The dependencies of ${stateName} could not be installed (${setup.strategy}), so nothing was judged: ${causeOf(setup)}`,
      `The log is ${logFile}. If they need credentials or system packages, install them in a clone and leave out --install.`,
    );
    this.setup = setup;
  }
}
