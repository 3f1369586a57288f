import { InputError } from "@crossexamine/core";
import type { HookFormat } from "./agent.ts";

/** A file that holds nothing but the hook, and so is written and removed whole. */
export function ownFile(render: (command: string) => string, commands: HookFormat["commands"]): HookFormat {
  return {
    add(path, text, command) {
      if (text?.trim() && commands(path, text).length === 0) {
        throw new InputError(`${path} exists and was not written by Crossexamine`, "Rename it and try again.");
      }
      // Git may have checked a project's file out with CRLF.
      return { after: text?.includes("\r\n") ? render(command).replaceAll("\n", "\r\n") : render(command) };
    },
    remove: (path, text) => (commands(path, text).length > 0 ? undefined : text),
    commands,
  };
}
