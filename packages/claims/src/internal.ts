// For Crossexamine's own packages. It may change in any release.

export { type Allowance, asksForRedTest, readAllowances } from "./excuses/allowances.ts";
export { isEnglish } from "./excuses/language.ts";
export { stopsShort } from "./excuses/unfinished.ts";
export { type FailureReport, type FailureSubject, readFailureReports } from "./failure-reports.ts";
export { isAsserted } from "./modality.ts";
export { readStatements, type Statement } from "./reading/statements.ts";
export { anyCheck, disowning, disowningAbroad, failsAbroad } from "./vocabulary/failures.ts";
