import { statSync } from "node:fs";
import { InputError } from "@crossexamine/core";
import { anySignal } from "@crossexamine/core/internal";
import { runGit } from "@crossexamine/verifier/internal";
import { openStateFolder } from "@crossexamine/watchdog";
import { cloneIt } from "./address.ts";
import { fetchFailure } from "./fetch-failure.ts";
import { inMegabytes, type RemoteLimits } from "./limits.ts";

/** A new git folder that is being filled. */
export interface Download {
  url: string;
  gitDir: string;
  limits: RemoteLimits;
  signal?: AbortSignal;
}

/** Old tools wrote these flaws into many sound histories. */
const harmlessFlaws = [
  "zeroPaddedFilemode",
  "zeroPaddedDate",
  "badTimezone",
  "badDate",
  "badName",
  "badEmail",
  "missingEmail",
  "missingNameBeforeEmail",
  "missingSpaceBeforeEmail",
  "missingSpaceBeforeDate",
];

const guards = {
  "fetch.fsckObjects": "true",
  // The objects stay in one pack, whose size can be watched.
  "fetch.unpackLimit": "1",
  "http.lowSpeedLimit": "1",
  "http.lowSpeedTime": "60",
  ...Object.fromEntries(harmlessFlaws.map((flaw) => [`fetch.fsck.${flaw}`, "ignore"])),
};

/** Of the user's git settings only these apply. Others could add credentials or rewrite the address. */
async function routeTo({ url }: Download): Promise<Record<string, string>> {
  const { stdout } = await runGit(["config", "--get-urlmatch", "http", url], { cwd: "/" });
  const kept = Object.fromEntries(
    [...stdout.matchAll(/^(http\.(?:proxy|sslcainfo|sslcapath)) (.+)$/gm)].map(([, key, value = ""]) => [
      key,
      value.replace(/^~(?=\/)/, process.env.HOME ?? "~"),
    ]),
  );
  const { GIT_SSL_CAINFO, GIT_SSL_CAPATH, CURL_CA_BUNDLE, SSL_CERT_FILE } = process.env;
  const file = GIT_SSL_CAINFO || kept["http.sslcainfo"] || CURL_CA_BUNDLE || SSL_CERT_FILE;
  return {
    ...kept,
    ...(file && { "http.sslcainfo": file }),
    ...(GIT_SSL_CAPATH && { "http.sslcapath": GIT_SSL_CAPATH }),
  };
}

const bytesIn = (gitDir: string) =>
  openStateFolder(gitDir, "objects/pack")
    .paths()
    .reduce((sum, path) => sum + (statSync(path, { throwIfNoEntry: false })?.size ?? 0), 0);

/** Returns a function that fetches more. All its calls together keep to the limits of size and time. */
export async function startDownload(download: Download): Promise<(args: string[], commits: string[]) => Promise<void>> {
  const { url, gitDir, limits, signal } = download;
  const config = { ...guards, ...(await routeTo(download)) };
  const env = {
    GIT_DIR: gitDir,
    GIT_CONFIG_GLOBAL: "/dev/null",
    GIT_CONFIG_NOSYSTEM: "1",
    // Git applies this to redirects as well.
    GIT_ALLOW_PROTOCOL: "https",
    GIT_ASKPASS: "",
    // Curl would send what it finds in `.netrc`.
    HOME: gitDir,
    NETRC: "/dev/null",
  };
  const end = Date.now() + limits.deadlineMs;
  const isTooLarge = () => bytesIn(gitDir) > limits.downloadBytes;

  return async (args, commits) => {
    const overflow = new AbortController();
    const watch = setInterval(() => isTooLarge() && overflow.abort(), 100);
    const flags = ["--quiet", "--no-tags", "--no-recurse-submodules", "--no-write-fetch-head"];
    const call = { cwd: gitDir, env, config, deadlineMs: Math.max(end - Date.now(), 1) };
    const stop = anySignal(overflow.signal, signal);
    const result = await runGit(
      ["fetch", ...flags, ...args, "--", url, ...commits.map((id) => `${id}:refs/wanted/${id}`)],
      { ...call, signal: stop },
    )
      // Only a cancelled call throws.
      .catch(() => signal?.throwIfAborted())
      .finally(() => clearInterval(watch));
    if (!result || isTooLarge()) {
      throw new InputError(`${url} sends more than ${inMegabytes(limits.downloadBytes)} for these commits`, cloneIt);
    }
    if (result.ok) return;
    if (Date.now() < end - 20) throw fetchFailure(url, result.stderr);
    throw new InputError(`${url} was not fetched within ${Math.ceil(limits.deadlineMs / 1000)} s`, cloneIt);
  };
}
