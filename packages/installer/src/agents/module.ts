// Agents without command hooks load a module, which calls the hook. It is text here so that it survives bundling unchanged.

import { type HookCommands, isOurCommand, timeoutSeconds } from "../command.ts";

/** What every such module holds: the commands, `runHook` to send a payload to one of them, `quietly` and `textOf`. */
export const callingSource = ({
  answer,
  edit,
}: HookCommands): string => String.raw`const command = ${JSON.stringify(answer)};
const editCommand = ${JSON.stringify(edit)};
const timeoutSeconds = { UserPromptSubmit: ${timeoutSeconds.turnStart}, PostToolUse: ${timeoutSeconds.edit}, Stop: ${timeoutSeconds.stop} };

async function quietly(work) {
  try {
    return await work();
  } catch {
    // A fault here must never disturb the session.
  }
}

function runHook(payload, line = command) {
  return new Promise((resolve, reject) => {
    const child = spawn("sh", ["-c", line], { cwd: payload.cwd, detached: true, stdio: ["pipe", "pipe", "ignore"] });
    const giveUp = () => quietly(() => process.kill(-child.pid, "SIGKILL"));
    const timer = setTimeout(giveUp, timeoutSeconds[payload.hook_event_name] * 1000);
    const chunks = [];
    child.stdout.on("data", (chunk) => chunks.push(chunk));
    child.on("error", reject);
    child.on("close", () => {
      clearTimeout(timer);
      resolve(Buffer.concat(chunks).toString());
    });
    child.stdin.on("error", () => {});
    child.stdin.end(JSON.stringify(payload));
  }).then((output) => JSON.parse(output.trim() || "{}"));
}

const textOf = (parts) => parts.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n");`;

const commandLine = /^const command =\s+("(?:[^"\\\p{Cc}]|\\["\\bfnrt]|\\u[0-9a-f]{4})*"|'.*');?\r?$/mu;

/** A project's formatter may have changed the quotes, and such a file names no path. The one command serves both events. */
export function commandsInModule(_path: string, text: string): string[] {
  const literal = commandLine.exec(text)?.[1] ?? "";
  const command: unknown = literal.startsWith('"') ? JSON.parse(literal) : literal;
  return isOurCommand(command) ? [command, command] : [];
}
