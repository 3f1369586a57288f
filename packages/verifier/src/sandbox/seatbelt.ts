import { realpathSync } from "node:fs";
import type { Job, Sandbox } from "./sandbox.ts";

const systemFolders = [
  "/usr",
  "/bin",
  "/sbin",
  "/dev",
  "/System/Library",
  "/System/Cryptexes",
  "/System/Volumes/Preboot",
  "/Library/Apple",
  "/Library/Developer",
  "/Library/Frameworks",
  "/Library/Java",
  "/Applications/Xcode.app",
  "/opt/homebrew",
  "/private/etc",
  "/private/var/db/dyld",
  "/private/var/db/timezone",
  "/private/var/select",
];

const baseRules = [
  "(version 1)",
  "(deny default)",
  "(allow process-exec process-fork sysctl-read ipc-posix-sem ipc-posix-shm pseudo-tty)",
  "(allow signal process-info* (target same-sandbox))",
  // Resolving a path needs the folders above it. Their contents stay unreadable.
  "(allow file-read-metadata)",
  '(allow file-read* (literal "/"))',
  '(allow file-write-data file-ioctl (literal "/dev/null") (literal "/dev/zero") (subpath "/dev/fd"))',
  // Looks up user names. The keychain and the launcher of applications stay out of reach.
  '(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))',
  "(allow system-socket (socket-domain AF_UNIX))",
];

const networkRules = [
  '(allow network* (local ip "*:*") (remote ip "*:*"))',
  "(allow system-socket)",
  '(allow network-outbound (literal "/private/var/run/mDNSResponder"))',
  '(allow mach-lookup (global-name "com.apple.trustd.agent") (global-name "com.apple.SystemConfiguration.configd"))',
];

const portRules = (port: number) => [
  "(allow system-socket (socket-domain AF_INET) (socket-domain AF_INET6))",
  `(allow network-outbound (remote tcp "localhost:${port}"))`,
];

/** Paths reach the profile as parameters, so no file name can add a rule. Seatbelt matches real paths only. */
function profileArguments(job: Job): string[] {
  const real = (paths: string[]) => paths.map((path) => realpathSync(path));
  const readable = [...systemFolders, ...real([...job.toolchains, ...job.readOnly].map(({ source }) => source))];
  const writable = real([job.project, ...job.writable].map(({ source }) => source));
  const rules = [
    ...baseRules,
    ...readable.map((_, n) => `(allow file-read* file-map-executable (subpath (param "READ_${n}")))`),
    ...writable.flatMap((_, n) => [
      `(allow file-read* file-write* file-map-executable (subpath (param "WRITE_${n}")))`,
      `(allow network-bind network-inbound (local unix-socket (subpath (param "WRITE_${n}"))))`,
      `(allow network-outbound (remote unix-socket (subpath (param "WRITE_${n}"))))`,
    ]),
    ...(job.allowNetwork ? networkRules : (job.ports ?? []).flatMap(portRules)),
  ];
  return [
    ...readable.flatMap((path, n) => ["-D", `READ_${n}=${path}`]),
    ...writable.flatMap((path, n) => ["-D", `WRITE_${n}=${path}`]),
    ...["-p", rules.join("\n")],
  ];
}

/** The macOS sandbox. It has no private loopback, so without network access a command cannot use loopback either. */
export const seatbeltSandbox: Sandbox = {
  isolation: "seatbelt",
  layout: "relocate",
  wrap: (job) => ({ argv: ["/usr/bin/sandbox-exec", ...profileArguments(job), "--", ...job.argv], env: job.env }),
};
