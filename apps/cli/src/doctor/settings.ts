import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  mergeSettings,
  readUserSettings,
  repositorySettingsFile,
  type Settings,
  userSettingsPath,
} from "@crossexamine/settings";
import type { Repository } from "@crossexamine/verifier";
import { adviceFrom } from "../install/advice.ts";
import { hookSwitchedOff, readRepositorySettings } from "../install/settings.ts";
import { ok, problem, type StatusLine, warning } from "./status.ts";

/** A file that cannot be used counts as empty, so that everything else can still be checked. */
export function checkSettings(repository: Repository | undefined): { settings: Settings; findings: StatusLine[] } {
  const findings: StatusLine[] = [];
  function attempt<Value>(path: string, read: () => Value): Value | undefined {
    try {
      const value = read();
      if (existsSync(path)) findings.push(ok(`${path} is valid.`));
      return value;
    } catch (error) {
      findings.push(problem(adviceFrom(error)));
      return undefined;
    }
  }

  const own = attempt(userSettingsPath(process.env), () => readUserSettings(process.env));
  const shared =
    repository && attempt(join(repository.root, repositorySettingsFile), () => readRepositorySettings(repository));
  const settings = mergeSettings(own ?? {}, shared ?? {});
  if (findings.length === 0) findings.push(ok("No settings file; the defaults apply."));
  return { settings, findings: [...findings, ...hookSwitchedOff(settings).map(warning)] };
}
