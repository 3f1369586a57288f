import { InputError, maskSecrets } from "@crossexamine/core";
import { cloneIt } from "./address.ts";

const causes: [sign: RegExp, problem: string, remedy: string][] = [
  [/Protocol "?\w+"? (?:not supported|disabled)|transport '\w+' not allowed/i, "it redirects away from HTTPS", cloneIt],
  [
    /could not read (?:Username|Password)|Authentication failed|error: 40[13]/,
    "it is private or does not exist, and no credentials are sent",
    `Check the address. If it is private: ${cloneIt}`,
  ],
  [/repository '.*' not found|not valid: is this a git repository/, "there is no repository", "Check the address."],
  [/not our ref|couldn't find remote ref/, "it has no such commit", "Check the id, and that the commit was pushed."],
  [/unadvertised object|does not support shallow/, "its server cannot send single commits", cloneIt],
  [
    /certificate/i,
    "its certificate is not trusted",
    "If you trust its issuer, name that one's file in GIT_SSL_CAINFO.",
  ],
  [/fsck error/, "it holds a malformed object", cloneIt],
];

/** Says what git's complaint means. The server wrote part of it, so it is cleaned. */
export function fetchFailure(url: string, stderr: string): InputError {
  const lines = maskSecrets(stderr).split("\n");
  const line = lines.find((each) => /^(?:fatal|error):/.test(each)) ?? lines[0] ?? "";
  const said = line
    .replace(/^\w+: (?:unable to access '.*?': )?/, "")
    .replace(/\p{Cc}/gu, "")
    .slice(0, 200);
  const [, problem = "git failed", remedy = "Check the address, the network and HTTPS_PROXY."] =
    causes.find(([sign]) => sign.test(stderr)) ?? [];
  return new InputError(`${url} cannot be fetched: ${problem} (${said})`, remedy);
}
