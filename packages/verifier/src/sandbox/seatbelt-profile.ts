import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname } from "node:path";
import { toolchains } from "@crossexamine/ecosystems";
import { realPathOf } from "@crossexamine/ecosystems/kit";
import type { Job } from "./sandbox.ts";

// Where two rules match, the later one decides.

const systemFolders = [
  ...["/usr", "/bin", "/sbin", "/opt/homebrew", "/opt/local", "/nix/store", "/nix/var/nix/profiles"],
  ...["/System/Library", "/System/Cryptexes", "/System/Volumes/Preboot"],
  ...["/Library/Apple", "/Library/Developer", "/Library/Fonts", "/Library/Frameworks", "/Library/Java"],
  ...["/private/etc", "/private/var/db/dyld", "/private/var/db/timezone", "/private/var/select"],
];

/** Where services that a package manager installed keep their data. */
const systemSecrets = ["/opt/homebrew/var", "/opt/local/var", "/usr/local/var"];

const each = (filter: string, names: string[]) => names.map((name) => `(${filter} "${name}")`).join(" ");
const services = (...names: string[]) =>
  `(allow mach-lookup ${each(
    "global-name",
    names.map((name) => `com.apple.${name}`),
  )})`;

const processRules = [
  "(allow process-exec process-fork sysctl-read ipc-posix-sem ipc-posix-shm ipc-sysv-sem)",
  "(allow signal process-info* (target same-sandbox))",
  // Either of these gives away another process's environment, and denying by default does not cover the second.
  '(deny sysctl-read (sysctl-name-regex #"procargs"))',
  "(deny process-info-pidinfo)",
  "(allow process-info-pidinfo (target same-sandbox))",
  // These two can change a file through a descriptor that was opened for reading.
  "(deny system-fcntl (fcntl-command 80 110))",
  // The JVM asks for the kind of processor by what counts as a write.
  '(allow sysctl-write (sysctl-name "kern.grade_cputype"))',
  '(allow iokit-open (iokit-registry-entry-class "RootDomainUserClient"))',
  // User names, the user's folders, file watchers and proxy settings. The keychain and other applications stay closed.
  services("system.opendirectoryd.libinfo", "system.opendirectoryd.membership", "bsd.dirhelper", "FSEvents"),
  services("SystemConfiguration.configd", "PowerManagement.control"),
  // The processes of a headless browser find each other under these names.
  '(allow mach-register mach-lookup (global-name-regex #"^org\\.chromium\\."))',
  "(allow system-socket (socket-domain AF_UNIX))",
];

const deviceRules = [
  `(allow file-read* ${each("literal", ["/", "/dev", "/dev/random", "/dev/urandom", "/dev/autofs_nowait"])})`,
  `(allow file-read* file-write-data file-ioctl (subpath "/dev/fd") ${each("literal", ["/dev/null", "/dev/zero", "/dev/dtracehelper"])})`,
  "(allow pseudo-tty)",
  '(allow file-read* file-write* file-ioctl (literal "/dev/ptmx"))',
  // Only a terminal that the run has made itself has this extension, and the user's do not.
  '(allow file-read* file-write* file-ioctl (require-all (regex #"^/dev/ttys[0-9]+") (extension "com.apple.sandbox.pty")))',
];

/** Apple's programs in /usr/bin hand over to the developer tools, once they have seen that the licence was accepted. */
const developerRules = [
  '(allow file-read* file-map-executable (regex #"^/Applications/Xcode[^/]*\\.app(/|$)"))',
  `(allow file-read* ${each("literal", ["/Library/Preferences/com.apple.dt.Xcode.plist", "/private/var/db/xcode_select_link"])})`,
  // This file says where those tools are. A run that could write to it could choose what the user starts later.
  '(allow file-read* (regex #"^/private/var/folders/[^/]+/[^/]+/T/xcrun_db$"))',
];

const networkRules = [
  '(allow network* (local ip "*:*") (remote ip "*:*"))',
  "(allow system-socket)",
  '(allow network-outbound (literal "/private/var/run/mDNSResponder"))',
  '(allow file-read* (literal "/private/var/run/resolv.conf"))',
  services("trustd.agent", "ocspd", "networkd", "SystemConfiguration.DNSConfiguration"),
];

const internetSockets = "(allow system-socket (socket-domain AF_INET) (socket-domain AF_INET6))";

const loopbackRules = (closedPorts: number[]) => [
  internetSockets,
  // A server that names no host listens on every address.
  '(allow network-bind network-inbound (local ip "*:*"))',
  '(allow network-outbound (remote ip "localhost:*"))',
  ...closedPorts.map((port) => `(deny network-outbound (remote ip "localhost:${port}"))`),
];

function connectionRules({ allowNetwork, ports = [] }: Job, closedPorts?: number[]): string[] {
  if (allowNetwork) return networkRules;
  return [
    ...(closedPorts ? loopbackRules(closedPorts.filter((port) => !ports.includes(port))) : []),
    ...ports.flatMap((port) => [internetSockets, `(allow network-outbound (remote tcp "localhost:${port}"))`]),
  ];
}

const foldersAbove = (path: string): string[] => (path === "/" ? [] : [dirname(path), ...foldersAbove(dirname(path))]);

/**
 * The arguments of `sandbox-exec`. Paths reach the profile as parameters, so no file name can add a rule. Seatbelt
 * matches real paths only. Without `closedPorts`, the whole loopback is closed.
 */
export function profileArguments(job: Job, closedPorts?: number[]): string[] {
  const real = (mounts: { source: string }[]) => mounts.map(({ source }) => realpathSync(source));
  const paths = {
    HOME: [realPathOf(homedir()) ?? homedir()],
    READ: [...systemFolders, ...real([...job.toolchains, ...job.readOnly])],
    // Some tools list every folder above the project.
    LIST: real([job.project]).flatMap(foldersAbove),
    HIDE: [...systemSecrets, ...toolchains.list("systemSecrets")].map((path) => realPathOf(path) ?? path),
    WRITE: real([job.project, ...job.writable]),
  };
  const rulesFor = (kind: keyof typeof paths, rules: (path: string) => string[]) =>
    paths[kind].flatMap((_, index) => rules(`(param "${kind}_${index}")`));
  const rules = [
    "(version 1)",
    "(deny default)",
    ...processRules,
    // Resolving a path needs the folders and links above it, but not the sizes and times of the user's files.
    "(allow file-read-metadata)",
    ...rulesFor("HOME", (path) => [
      `(deny file-read-metadata (require-all (subpath ${path}) (vnode-type REGULAR-FILE)))`,
    ]),
    ...deviceRules,
    ...developerRules,
    ...rulesFor("READ", (path) => [`(allow file-read* file-read-metadata file-map-executable (subpath ${path}))`]),
    ...rulesFor("LIST", (path) => [`(allow file-read-data (literal ${path}))`]),
    ...rulesFor("HIDE", (path) => [`(deny file-read-data (subpath ${path}))`]),
    ...rulesFor("WRITE", (path) => [
      `(allow file-read* file-read-metadata file-write* file-map-executable (subpath ${path}))`,
      `(allow network-bind network-inbound (local unix-socket (subpath ${path})))`,
      `(allow network-outbound (remote unix-socket (subpath ${path})))`,
    ]),
    ...connectionRules(job, closedPorts),
  ];
  const definitions = Object.entries(paths).flatMap(([kind, list]) =>
    list.flatMap((path, index) => ["-D", `${kind}_${index}=${path}`]),
  );
  return [...definitions, "-p", rules.join("\n")];
}
