import { InputError } from "@crossexamine/core";
import type { HookCommands } from "../command.ts";
import type { HookFormat } from "./agent.ts";

/** A file that holds nothing but the hook, and so is written and removed whole. */
export function ownFile(render: (wanted: HookCommands) => string, commands: HookFormat["commands"]): HookFormat {
  return {
    add(path, text, wanted) {
      if (text?.trim() && commands(path, text).length === 0) {
        throw new InputError(`${path} exists and was not written by Crossexamine`, "Rename it and try again.");
      }
      // Git may have checked a project's file out with CRLF.
      return { after: text?.includes("\r\n") ? render(wanted).replaceAll("\n", "\r\n") : render(wanted) };
    },
    remove: (path, text) => (commands(path, text).length > 0 ? undefined : text),
    commands,
  };
}
