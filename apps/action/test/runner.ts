import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { gitEnv, tempDir } from "@crossexamine/testkit";
import { execa } from "execa";
import { onTestFinished } from "vitest";
import { parse } from "yaml";

export const root = join(import.meta.dirname, "../../..");
export const action = parse(readFileSync(join(root, "action.yml"), "utf8"));
export const token = "dummy-token-of-the-job";

const { examples } = createRequire(import.meta.url)("@octokit/webhooks-examples").find(
  ({ name }) => name === "pull_request",
);

/** One of GitHub's recorded payloads, pointed at a repository's commits. */
export function eventFor({ base, head, body = null, title = "Change", fromFork = false }) {
  const event = structuredClone(examples.find((example) => example.action === "opened"));
  Object.assign(event.pull_request, { body, title });
  event.pull_request.base.sha = base;
  event.pull_request.head.sha = head;
  if (fromFork) event.pull_request.head.repo.id += 1;
  return event;
}

/** A stand-in for the few routes of GitHub's API that the action uses. It serves comments two to a page. */
export async function gitHub({ comments = [], readOnly = false } = {}) {
  const api = { comments, requests: [], head: "" };
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, api.url);
    const send = (status, body, headers) =>
      response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
    api.requests.push(`${request.method} ${pathname}`);
    if (request.headers.authorization !== `token ${token}`) return send(401, { message: "Bad credentials" });
    if (pathname === "/user" || (readOnly && request.method !== "GET")) return send(403, { message: "Not accessible" });
    if (pathname.includes("/pulls/")) return send(200, { head: { sha: api.head } });
    if (request.method === "GET") {
      const page = Number(searchParams.get("page") ?? 1);
      const next = comments.length > page * 2 && { link: `<${api.url}${pathname}?page=${page + 1}>; rel="next"` };
      return send(200, comments.slice(page * 2 - 2, page * 2), next);
    }
    const { body } = await json(request);
    if (request.method === "POST") comments.push({ id: comments.length, body, user: { type: "Bot" } });
    else comments[pathname.split("/").at(-1)].body = body;
    send(200, {});
  }).listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  return Object.assign(api, { url: `http://127.0.0.1:${server.address().port}` });
}

/** Runs the action's own step as a runner would: its shell line, with its variables filled from the inputs. */
export async function runAction(repo, event, api, { inputs = {}, env = {} } = {}) {
  const scratch = tempDir({ "event.json": event, summary: "", output: "" });
  const step = action.runs.steps.find(({ id }) => id === "examine");
  const fill = (value) =>
    value.replace(
      /\$\{\{ inputs\.(\S+) \}\}/,
      (_, name) => ({ token, ...inputs })[name] ?? action.inputs[name].default,
    );
  api.head ||= event.pull_request.head.sha;
  const result = await execa("/bin/bash", ["-c", step.run], {
    cwd: repo.root,
    extendEnv: false,
    reject: false,
    env: {
      PATH: process.env.PATH,
      HOME: scratch,
      RUNNER_TEMP: scratch,
      ...gitEnv,
      GITHUB_ACTION_PATH: root,
      GITHUB_API_URL: api.url,
      GITHUB_REPOSITORY: event.repository.full_name,
      GITHUB_EVENT_NAME: "pull_request",
      GITHUB_EVENT_PATH: join(scratch, "event.json"),
      GITHUB_STEP_SUMMARY: join(scratch, "summary"),
      GITHUB_OUTPUT: join(scratch, "output"),
      ...Object.fromEntries(Object.entries(step.env).map(([name, value]) => [name, fill(value)])),
      ...env,
    },
  });
  const read = (name) => readFileSync(join(scratch, name), "utf8");
  const outputs = Object.fromEntries([...read("output").matchAll(/^(\w+)<<.*\n(.*)/gm)].map((match) => match.slice(1)));
  const commands = result.stdout.replace(/^::stop-commands::(.*)\n[\s\S]*?\n::\1::$/m, "").match(/^::.*/gm) ?? [];
  return { exitCode: result.exitCode, stdout: result.stdout, commands, summary: read("summary"), outputs };
}
