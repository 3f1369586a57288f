import type { Obstacle } from "@crossexamine/core";
import { derived } from "../catalogue.ts";

const lacking =
  /(?:not (?:set|defined|found|provided|configured)|unset|missing|required|must be (?:set|defined|provided))/;
const variableName = /\b[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b/;
const variableWord = /\b[Ee]nv(?:ironment)?[ _-]?[Vv]ar/.source;
const complaint =
  /(?:\b(?:no|not|cannot|un[a-z]{3,12}|set|without|please|empty)\b|n't|miss|requir|need|must|expect|valid|fail|load|pars|provid|defin|config|check|error:? *$)/
    .source;

/** What systems, shells and services say, in whatever language the caller is written. The first kind that matches names a line. */
const general: Record<Obstacle["kind"], RegExp[]> = {
  permission: [
    /\b(?:EPERM|EACCES|EROFS|EOVERFLOW)\b|permission ?(?:denied|error)|operation not permitted|access (?:is )?denied/,
    /read-?only (?:file ?system|database)|dubious ownership|must be (?:run as )?root|sandbox(?:-exec:| denied)|^bwrap:/,
  ],
  network: [
    /\b(?:ENOTFOUND|EAI_AGAIN|ENETUNREACH|EHOSTUNREACH|ETIMEDOUT|ECONNRESET)\b|getaddrinfo/,
    /network is (?:unreachable|down)|no route to host|no such host|dial udp|i\/o timeout/,
    /could(?: not|n't) resolve (?:host|proxy)|failure in name resolution|name or service not known|nodename nor servname/,
    /fetch failed|failed to (?:fetch|download)|network ?error|socket hang up|max retries exceeded|dns error/,
    /certificate (?:verify|has expired|signed by unknown)|self.signed certificate|TLS handshake|proxyconnect|net::ERR_/,
    /offline mode|--offline was specified|network (?:access |connectivity )?(?:is |was )?disabled/,
    /unable to access 'http|too many requests|rate limit exceeded/,
  ],
  service: [
    /ECONNREFUSED|connection ?refused|dial (?:tcp|unix)|Connect(?:ion)?(?:Error|Exception)|connection (?:timed out|reset)/,
    /(?:could ?not|couldn't|cannot|can't|unable to|failed to) (?:connect|reach|establish)|service unavailable|bad gateway/,
    /docker daemon|docker\.sock|valid docker environment|container runtime|DockerException|docker (?:is )?not (?:found|running)/,
    /OperationalError|ServerSelection|ConnectionBad|SQLSTATE\[(?:HY000|08)/,
    /(?:database|role|relation) "[^"]*" does not exist|no such table|authentication failed/,
    /EADDRINUSE|EADDRNOTAVAIL|address already in use|cannot open display|missing X server|\bD-?Bus\b|key(?:ring|chain) (?:is )?(?:not|un|locked)/,
  ],
  resource: [
    /out of memory|\b(?:ENOMEM|ENOSPC|EMFILE|EAGAIN|SIGKILL|SIGTERM|OOMKilled)\b|MemoryError|cannot allocate memory/,
    /no space left|quota exceeded|too many open files|resource temporarily unavailable|failed to create new OS thread/,
    /can(?:not|'t) (?:fork|start new thread)|unable to create (?:new )?native thread|pthread_create|disk (?:is )?full/,
    /^(?:Killed|Terminated)\b|\d Killed\b|signal: (?:killed|terminated)|(?:exit (?:code|status):?|\] Error) (?:137|143)\b/,
    /command timed out|waiting for file lock|out of pty devices|AF_UNIX path too long|listen EINVAL/,
    /Sanitizer failed to allocate|ReserveShadowMemoryRange failed/,
  ],
  usage: [
    /(?:unknown|unrecognized|invalid|unexpected|bad|illegal) (?:cli |compiler )?(?:option|flag|argument|command)/,
    /^usage: \S+ \[-h\]|no such option|is not expected in this context|file or directory not found|directory not found/,
    /no tests? (?:files? )?found|no files matching/,
  ],
  tool: [
    /command not found|: not found$|executable file not found|not found (?:in|on) (?:\$|the )?PATH|spawn(?:Sync)? \S+ ENOENT/,
    /is not recognized as an internal|bad interpreter|exec format error|^env: .*no such file|command "[^"]+" not found/,
    /executable doesn't exist|playwright install|(?:could not|cannot) find (?:chrom|firefox|browser)|chromedriver/,
    /(?:is|are) not installed|no such command|failed to spawn|GLIBC_\d|shared (?:libraries|object file)/,
    /\] Error 127$|exit (?:code|status):? 12[67]\b/,
    /not agreed to the Xcode|xcrun: error:|xcode-select: error:|attempted to create a NULL object/,
  ],
  dependency: [/missing dependency/],
  variable: [
    // A program whose subject is the environment also speaks of variables when it lacks none.
    new RegExp(`${variableWord}.{0,80}${complaint}|${complaint}.{0,80}${variableWord}`),
    /unbound variable|parameter not set/,
    /(?<![\w.])\.env\b|(?:no|missing|invalid|unable to locate|could not load) (?:api[ _-]?key|credentials|token)/,
    new RegExp(`\\b(?:api[ _-]?key|credentials?|token|secret)\\b.{0,30}${lacking.source}`),
    /\$HOME is not defined|please tell me who you are|identity unknown|terminal prompts disabled|gpg failed to sign|commit\.gpgsign/,
  ],
  file: [
    /not a git repository|does not have any commits|unknown revision|no names found/,
    /\bENOENT\b|no such file or directory|FileNotFound|no matching files found|\/dev\/tty|not a tty/,
  ],
};

/** Case tells a variable's name from any other identifier, so these are matched exactly. */
const namedVariable = new RegExp(
  [
    `${variableName.source}.{0,30}${lacking.source}`,
    `(?:[Mm]issing|[Rr]equire[sd]|[Ss]et|[Nn]o) .{0,30}${variableName.source}`,
    `${variableWord}.{0,80}\\b[A-Z]{2}|[A-Z]{2}\\b.{0,80}${variableWord}`,
    /KeyError: '[A-Z][A-Z\d_]+'|key not found: "[A-Z]/.source,
  ].join("|"),
);

/** A pattern for a lower-cased line. Ignoring case in a pattern this large would make it slow to compile. */
function forLowerCase(phrases: RegExp[]): RegExp {
  const source = phrases.map((phrase) => phrase.source).join("|");
  return new RegExp(source.replace(/(?<!\\)[A-Z]/g, (letter) => letter.toLowerCase()));
}

const signs = derived((all) =>
  (Object.keys(general) as Obstacle["kind"][]).map((kind) => ({
    kind,
    phrases: forLowerCase([...general[kind], ...all.flatMap(({ output }) => output?.lacks?.[kind] ?? [])]),
  })),
);

/** What a line says that the run lacked. */
export function lackShownBy(line: string): Obstacle["kind"] | undefined {
  const lowered = line.toLowerCase();
  const kind = signs().find(({ phrases }) => phrases.test(lowered))?.kind;
  return kind ?? (namedVariable.test(line) ? "variable" : undefined);
}
