// A plugin for "tiny-agent", a made-up agent that appends one JSON object to its log for each thing it does.
// It holds the log's format and the agent's hook. It imports nothing of Crossexamine's, so `cx` can load it from anywhere.
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

function readRecord(record, writer, header) {
  writer.time(record.time);
  switch (record.event) {
    case "ask":
      return writer.prompt(record.text, { cwd: header?.folder, model: header?.model });
    case "say":
      return writer.message("assistant", record.text);
    case "save":
      writer.edit([{ path: record.file, change: "write" }]).status = record.error ? "failed" : "applied";
      return;
    case "run":
      // The exit code stays null until a result says otherwise.
      return writer.remember(record.job, writer.command(record.shell, { cwd: header?.folder }));
    case "ran": {
      const command = writer.recall(record.job);
      if (command?.type !== "command") return;
      command.output = record.output;
      if (record.killed) command.stopped = true;
      else command.exitCode = record.status ?? null;
      return;
    }
    case "cancel":
      return writer.interrupt();
  }
}

async function folderOf(path) {
  try {
    return JSON.parse((await readFile(path, "utf8")).split("\n", 1)[0]).folder;
  } catch {
    return undefined;
  }
}

/** The agent runs `cx hook --agent tiny-agent` with one of these payloads on stdin. */
function readPayload({ when, chat, folder, log, text }) {
  const about = { session: chat, cwd: folder };
  if (when === "asked") return { kind: "start", ...about, prompt: text };
  if (when === "saved") return { kind: "edit", ...about };
  if (when === "done") return { kind: "stop", ...about, transcript: log, message: text };
  return undefined;
}

/** @type {import("@crossexamine/supervisor/plugins").AgentPlugin} */
export default {
  name: "tiny-agent",
  kind: "json-lines",

  detect: (record) => record.event === "start" && record.agent === "tiny-agent",

  // Reading can start afresh at any prompt, so the last turn is read from the end of the file.
  isBoundary: (record) => record.event === "ask",

  reader(writer, { header }) {
    return (record) => readRecord(record, writer, header);
  },

  async discover({ env, home, contains }) {
    const logs = env.TINY_AGENT_HOME || join(home, ".tiny-agent");
    const found = [];
    for (const name of await readdir(logs).catch(() => [])) {
      const path = join(logs, name);
      if (contains(await folderOf(path))) found.push({ path });
    }
    return found;
  },

  hook: {
    read: readPayload,
    // The agent takes `again` as its next request, shows `show` to the user, and adds `note` to the user's prompt.
    answer: ({ bounce, notice, context }) => ({ again: bounce, show: notice, note: context }),
  },
};
