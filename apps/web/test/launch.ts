import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { openLedger } from "@crossexamine/ledger";
import { tempDir } from "@crossexamine/testkit";
import { execaSync } from "execa";
import { onTestFinished } from "vitest";
import { newUser } from "../../cli/test/run-cx.ts";

/** A user with these seats and no others: PATH has what tests need to run, and no agent. */
export function userWith(seats = {}, env = {}) {
  const user = newUser({ ".config/crossexamine/config.json": { seats, sandbox: "copy" } });
  const bin = tempDir();
  symlinkSync(process.execPath, join(bin, "node"));
  for (const tool of ["git", "sh", "npm", "cp"]) {
    symlinkSync(execaSync("sh", ["-c", `command -v ${tool}`]).stdout, join(bin, tool));
  }
  Object.assign(user.env, { PATH: bin, ...env });
  return user;
}

export const seatAt = ({ url }) => ({ local: { transport: "openai", model: "qwen3:8b", baseUrl: `${url}/v1` } });

/** Starts the built `cx ui`, which stops when the test ends. */
export async function launch(user, folder, args = ["--no-open"]) {
  const cx = user.cx(folder, ["ui", ...args]);
  onTestFinished(async () => {
    cx.kill();
    await cx;
  });
  const [printed] = await Promise.race([once(cx.stdout, "data"), cx.then(({ stderr }) => Promise.reject(stderr))]);
  const url = String(printed).trim();
  const { origin, port, hash } = new URL(url);
  const token = hash.replace("#token=", "");

  /** Unlike `fetch`, this can send any header. A body makes it a POST. */
  async function send(path, { body, headers, method = body === undefined ? "GET" : "POST" } = {}) {
    const usual = { authorization: `Bearer ${token}`, "content-type": "application/json" };
    const outgoing = request({
      host: "127.0.0.1",
      port,
      path,
      method,
      headers: { ...usual, ...headers },
      agent: false,
    });
    const [response] = await once(outgoing.end(typeof body === "object" ? JSON.stringify(body) : body), "response");
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }

  const start = async (kind, body) => JSON.parse((await send(`/api/runs/${kind}`, { body })).body).id;

  /** Starts a run and waits for its end. `stream` is all that was sent about it. */
  async function run(kind, body) {
    const id = await start(kind, body);
    const { body: stream } = await send(`/api/runs/${id}/events`);
    return { id, stream, ...JSON.parse(stream.match(/(?<=^data: ).*/gm).at(-1)).ending };
  }

  return { cx: () => cx, url, origin, port, token, send, start, run };
}

let serial = 0;

export const caseOf = (text, verdict = "proven", { agent = "codex", ...more } = {}) => ({
  id: (++serial).toString(16).padStart(12, "0"),
  createdAt: new Date().toISOString(),
  claim: { kind: "tests_pass", text },
  verdict,
  reason: { code: "no_run", message: "No run shows this." },
  evidence: [],
  origin: { via: "hook", agent },
  ...more,
});

/** Writes from this process, as a hook would from its own. */
export function withLedger({ root }, work) {
  const ledger = openLedger(join(root, ".git/crossexamine"));
  try {
    return work(ledger);
  } finally {
    ledger.close();
  }
}
