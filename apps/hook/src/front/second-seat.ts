import { readFileSync } from "node:fs";
import { userSettingsPath } from "@crossexamine/settings";

/** A second seat also hears turns without a claim. This only glances at the settings; the worker reads them. */
export function mayWantSecondSeat(): boolean {
  try {
    // Without its zero bytes, UTF-16 reads as ASCII does.
    return /"mode"[^"]*"(?:background|wait)"/.test(
      readFileSync(userSettingsPath(process.env), "latin1").replaceAll("\0", ""),
    );
  } catch {
    return false;
  }
}
