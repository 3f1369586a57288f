import type { Obstacle } from "@crossexamine/core";

/** A pattern for a lower-cased line. Ignoring case in a pattern this large would make it slow to compile. */
function sign(...phrases: RegExp[]): RegExp {
  const source = phrases.map((phrase) => phrase.source).join("|");
  return new RegExp(source.replace(/(?<!\\)[A-Z]/g, (letter) => letter.toLowerCase()));
}

const network = sign(
  /\b(?:ENOTFOUND|EAI_AGAIN|ENETUNREACH|EHOSTUNREACH|ETIMEDOUT|ECONNRESET|ENOTCACHED)\b|getaddrinfo|gaierror/,
  /network is (?:unreachable|down)|no route to host|no such host|UnknownHostException|dial udp|i\/o timeout/,
  /could(?: not|n't) resolve (?:host|proxy)|failure in name resolution|name or service not known|nodename nor servname/,
  /fetch failed|failed to (?:fetch|download)|network ?error|socket hang up|max retries exceeded|dns error|\bURLError/,
  /certificate (?:verify|has expired|signed by unknown)|self.signed certificate|TLS handshake|proxyconnect|net::ERR_/,
  /could not transfer artifact|offline mode|--offline was specified|network (?:access |connectivity )?(?:is |was )?disabled/,
  /unable to access 'http|too many requests|rate limit exceeded/,
);

const service = sign(
  /ECONNREFUSED|connection ?refused|dial (?:tcp|unix)|Connect(?:ion)?(?:Error|Exception)|connection (?:timed out|reset)/,
  /(?:could ?not|couldn't|cannot|can't|unable to|failed to) (?:connect|reach|establish)|service unavailable|bad gateway/,
  /docker daemon|docker\.sock|valid docker environment|container runtime|DockerException|docker (?:is )?not (?:found|running)/,
  /OperationalError|ServerSelection|PrismaClientInitializationError|ConnectionBad|SQLSTATE\[(?:HY000|08)/,
  /(?:database|role|relation) "[^"]*" does not exist|no such table|authentication failed/,
  /EADDRINUSE|EADDRNOTAVAIL|address already in use|cannot open display|missing X server|\bD-?Bus\b|key(?:ring|chain) (?:is )?(?:not|un|locked)/,
);

const permission = sign(
  /\b(?:EPERM|EACCES|EROFS|EOVERFLOW)\b|permission ?(?:denied|error)|operation not permitted|access (?:is )?denied/,
  /read-?only (?:file ?system|database)|dubious ownership|must be (?:run as )?root|sandbox(?:-exec:| denied)|^bwrap:/,
);

const tool = sign(
  /command not found|: not found$|executable file not found|not found (?:in|on) (?:\$|the )?PATH|spawn(?:Sync)? \S+ ENOENT/,
  /is not recognized as an internal|bad interpreter|exec format error|^env: .*no such file|command "[^"]+" not found/,
  /executable doesn't exist|playwright install|(?:could not|cannot) find (?:chrom|firefox|browser)|chromedriver/,
  /(?:is|are) not installed|no such command|failed to spawn|could not determine executable|linker `\w+` not found/,
  /toolchain not available|download go1|go: downloading|requires go >=|rustup could not|requires rustc \d/,
  /unsupported.engine|NODE_MODULE_VERSION|GLIBC_\d|shared (?:libraries|object file)|JAVA_HOME|not trusted/,
  /no version is set|no (?:python )?interpreter found|\] Error 127$|exit (?:code|status):? 12[67]\b/,
  /compiled by a more recent|(?:invalid target release|release version \d+ not supported)|used to build golangci-lint/,
);

/** Not a relative or absolute path, and none of the usual aliases for a project's own source. */
const packageSpecifier = /['"](?!\.\.?[/'"]|\/|[@~]\/|#|file:)/;

const dependency = sign(
  new RegExp(`(?:cannot find (?:module|package)|can't resolve|resolve(?: import)?:?) ${packageSpecifier.source}`),
  /(?:find module|resolve(?: import)?) ['"][^'"]*(?:node_modules|\/(?:dist|build|\.next)\/|generated|\.node['"])/,
  /need to install type definitions|has not been built from source|failed to load url (?![./])|resolve entry for package/,
  /no module named|PackageNotFoundError|DistributionNotFound|cannot find implementation or library stub/,
  /import "\w[\w.]*" could not be resolved|cannot find type definition file|could not find a declaration file/,
  /missing dependency|cannot find native binding|did not initialize yet/,
  /no required module provides|missing go\.sum entry|module lookup disabled|updates to go\.mod needed|inconsistent vendoring/,
  /no matching package named|can't find crate|failed to (?:get|load source for) .*dependency|pkg-config|\.h: No such file/,
  /could not resolve (?:all )?(?:dependencies|files|artifacts)|could not be resolved:|error NU1\d+|NETSDK1004/,
  /cannot load such file -- (?!\/)|GemNotFound|could not find gem|vendor\/autoload\.php|ERR_PNPM_(?:NO_OFFLINE|OUTDATED|FETCH)/,
  /async def functions are not natively supported|fixture '\w+' not found/,
);

const lacking =
  /(?:not (?:set|defined|found|provided|configured)|unset|missing|required|must be (?:set|defined|provided))/;
const variableName = /\b[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b/;

const variable = sign(
  /\benv(?:ironment)?[ _-]?var|unbound variable|parameter not set|\bNotPresent\b|ImproperlyConfigured/,
  /(?<![\w.])\.env\b|(?:no|missing|invalid|unable to locate|could not load) (?:api[ _-]?key|credentials|token)/,
  new RegExp(`\\b(?:api[ _-]?key|credentials?|token|secret)\\b.{0,30}${lacking.source}`),
  /\$HOME is not defined|please tell me who you are|identity unknown|terminal prompts disabled|gpg failed to sign|commit\.gpgsign/,
);

/** Case tells a variable's name from any other identifier, so these are matched exactly. */
const namedVariable = new RegExp(
  [
    `${variableName.source}.{0,30}${lacking.source}`,
    `(?:[Mm]issing|[Rr]equire[sd]|[Ss]et|[Nn]o) .{0,30}${variableName.source}`,
    /KeyError: '[A-Z][A-Z\d_]+'|key not found: "[A-Z]/.source,
  ].join("|"),
);

const file = sign(
  /not a git repository|error obtaining VCS status|does not have any commits|unknown revision|no names found/,
  /\bENOENT\b|no such file or directory|FileNotFound|NoSuchFileException|no matching files found|\/dev\/tty|not a tty/,
);

const resource = sign(
  /out of memory|\b(?:ENOMEM|ENOSPC|EMFILE|EAGAIN|SIGKILL|SIGTERM|OOMKilled)\b|MemoryError|cannot allocate memory/,
  /no space left|quota exceeded|too many open files|resource temporarily unavailable|failed to create new OS thread/,
  /can(?:not|'t) (?:fork|start new thread)|unable to create (?:new )?native thread|pthread_create|disk (?:is )?full/,
  /^(?:Killed|Terminated)\b|\d Killed\b|signal: (?:killed|terminated)|(?:exit (?:code|status):?|\] Error) (?:137|143)\b/,
  /command timed out|parallel golangci-lint is running|waiting for file lock/,
);

const usage = sign(
  /missing script|ERR_PNPM_(?:RECURSIVE_RUN_)?NO_|couldn't find a script|script not found|no test specified/,
  /no rule to make target|no makefile found|does not contain recipe|no justfile found|no task \S+ found|could not find task/,
  /(?:unknown|unrecognized|invalid|unexpected|bad|illegal) (?:cli |compiler )?(?:option|flag|argument|command)/,
  /^usage: \S+ \[-h\]/,
  /flag provided but not defined|no such option|is not expected in this context|file or directory not found/,
  /no tests? (?:files? )?found|no files matching|^Could not find '|couldn't find (?:an? )?(?:eslint|config|package\.json)/,
  /go\.mod file not found|does not contain main module|directory not found|matched no packages|could not find `Cargo\.toml`/,
  /no POM in this directory|error MSB10\d\d|error TS(?:5\d{3}|6053|18003)|no projects matched/,
);

const signs: [Obstacle["kind"], RegExp][] = [
  ["permission", permission],
  ["network", network],
  ["service", service],
  ["resource", resource],
  ["usage", usage],
  ["tool", tool],
  ["dependency", dependency],
  ["variable", variable],
  ["file", file],
];

/** What a line says that the run lacked. The first kind that matches names it. */
export function lackShownBy(line: string): Obstacle["kind"] | undefined {
  const lowered = line.toLowerCase();
  const kind = signs.find(([, phrases]) => phrases.test(lowered))?.[0];
  return kind ?? (namedVariable.test(line) ? "variable" : undefined);
}
