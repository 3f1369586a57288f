export { isRemote } from "./address.ts";
export { asInstalled, repositoryOf } from "./find-again.ts";
export { type Intake, type IntakeOptions, openIntake } from "./intake.ts";
export { openRemote, type RemoteRequest } from "./remote.ts";
export { SetupError } from "./setup-error.ts";
