import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer as createPlainServer } from "node:http";
import { createServer } from "node:https";
import { join } from "node:path";
import { gitEnv, tempDir } from "@crossexamine/testkit";
import { onTestFinished } from "vitest";

export async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `127.0.0.1:${server.address().port}`;
}

function answerWithGit(gitDir, request, response) {
  const { pathname, search } = new URL(request.url, "https://localhost");
  const env = {
    ...gitEnv,
    PATH: process.env.PATH,
    GIT_PROJECT_ROOT: gitDir,
    GIT_HTTP_EXPORT_ALL: "1",
    GIT_PROTOCOL: request.headers["git-protocol"],
    PATH_INFO: pathname.replace(/^\/project\.git/, ""),
    QUERY_STRING: search.slice(1),
    REQUEST_METHOD: request.method,
    CONTENT_TYPE: request.headers["content-type"],
    HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
  };
  const backEnd = spawn("git", ["http-backend"], { env, stdio: ["pipe", "pipe", "ignore"] });
  request.pipe(backEnd.stdin);
  backEnd.stdout.toArray().then((chunks) => {
    const output = Buffer.concat(chunks);
    const end = output.indexOf("\r\n\r\n");
    const lines = output.subarray(0, end).toString().split("\r\n");
    const { Status = "200", ...headers } = Object.fromEntries(lines.map((line) => line.split(": ")));
    response.writeHead(Number.parseInt(Status, 10), headers).end(output.subarray(end + 4));
  });
}

/** Serves a repository over HTTPS at `url`. `routes` answer in its place, by the first part of the path. */
export async function gitServer({ root }, routes = {}) {
  const folder = tempDir();
  const [key, certificate] = [join(folder, "key.pem"), join(folder, "certificate.pem")];
  const subject = ["-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"];
  const newKey = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", key];
  execFileSync("openssl", ["req", "-x509", ...newKey, ...subject, "-out", certificate], { stdio: "ignore" });
  const requests = [];
  const server = createServer({ key: readFileSync(key), cert: readFileSync(certificate) }, (request, response) => {
    requests.push(request);
    const route = routes[request.url.split("/")[1]];
    return route ? route(request, response) : answerWithGit(join(root, ".git"), request, response);
  });
  const origin = `https://${await listen(server)}`;
  return { origin, url: `${origin}/project.git`, certificate, requests };
}

/** Serves fixed files by path, as every kind of registry can be made to. */
export async function fileServer() {
  const files = {};
  const requests = [];
  const server = createPlainServer((request, response) => {
    requests.push(request);
    const body = files[request.url];
    const type = request.url.endsWith("/") ? "text/html" : "application/json";
    response.writeHead(body === undefined ? 404 : 200, { "content-type": type }).end(body ?? "{}");
  });
  return { origin: `http://${await listen(server)}`, files, requests };
}

export function tarball(folder, files) {
  const inFolder = Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]);
  return execFileSync("tar", ["-cz", folder], { cwd: tempDir(Object.fromEntries(inFolder)) });
}

/** An npm registry with one package, `rate`, whose versions have the given sources. */
export async function npmRegistry(sources) {
  const registry = await fileServer();
  const versions = Object.entries(sources).map(([version, source]) => {
    const path = `/rate/-/rate-${version}.tgz`;
    registry.files[path] = tarball("package", { "package.json": { name: "rate", version }, "index.js": source });
    const integrity = `sha512-${createHash("sha512").update(registry.files[path]).digest("base64")}`;
    return [version, { name: "rate", version, dist: { tarball: registry.origin + path, integrity } }];
  });
  const latest = versions.at(-1)[0];
  registry.files["/rate"] = JSON.stringify({
    name: "rate",
    "dist-tags": { latest },
    versions: Object.fromEntries(versions),
  });
  return registry;
}
