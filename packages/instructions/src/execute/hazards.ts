import { type Step, withoutLauncher } from "@crossexamine/verifier/internal";
import { nameOf } from "../project/paths.ts";
import { anyOf, wordSet } from "../text.ts";

export type HazardKind =
  | "destructive"
  | "deploys"
  | "publishes"
  | "reads_credentials"
  | "leaves_repository"
  | "unsafe_shell"
  | "needs_network"
  | "never_ends";

export const hazardPhrases: Record<HazardKind, string> = {
  destructive: "can destroy data or change the system",
  deploys: "deploys, or acts on a remote system",
  publishes: "publishes",
  reads_credentials: "reads credentials",
  leaves_repository: "reaches outside the repository",
  unsafe_shell: "uses a shell form whose effect cannot be read beforehand",
  needs_network: "needs the network, which only --allow-network gives",
  never_ends: "starts a server or a watcher, which does not end",
};

const programsByHazard: [HazardKind, ReadonlySet<string>][] = [
  [
    "destructive",
    wordSet(`rm rmdir rimraf shred dd mkfs truncate wipefs fdisk chown kill killall pkill shutdown reboot halt sudo su doas
      systemctl launchctl crontab mount umount dropdb docker docker-compose podman apt apt-get brew dnf yum pacman`),
  ],
  [
    "deploys",
    wordSet(`kubectl helm terraform tofu pulumi ansible ansible-playbook aws gcloud gsutil az heroku fly flyctl vercel
      netlify firebase railway serverless sls cdk sam ssh scp sftp rsync gh glab psql mysql mongosh redis-cli`),
  ],
  ["publishes", wordSet("twine semantic-release goreleaser release-it np gh-pages vsce")],
  ["reads_credentials", wordSet("printenv env security pass op vault gpg ssh-add keyctl secret-tool doppler")],
  ["unsafe_shell", wordSet("eval xargs nc ncat socat")],
  ["needs_network", wordSet("curl wget ping uvx pipx corepack rustup")],
  [
    "never_ends",
    wordSet("nodemon watchexec watch air ptw uvicorn gunicorn http-server http.server serve live-server jupyter"),
  ],
];

/** Each is matched against the program and its arguments, joined by spaces. */
const commandsByHazard: [HazardKind, RegExp][] = [
  [
    "destructive",
    anyOf(
      /^git (?:.* )?(?:reset|clean|restore|checkout|rebase|stash|filter-\w+|gc|rm|branch -d)\b/,
      /^find .*-(?:delete|exec|ok)|^chmod .*(?:-R|777)|^mkfs\./,
      /\b(?:drop (?:table|database|schema)|migrate (?:reset|deploy)|db[: ](?:drop|reset|wipe|push)|flush(?:all|db))\b/,
    ),
  ],
  ["deploys", /(?:^|[\s:/_-])(?:deploy|undeploy|rollout|rollback)(?:[\s:_-]|\.sh|$)/i],
  ["publishes", /(?:^|[\s:/])(?:publish|unpublish|release|upload|push)(?:[\s:-]|\.sh|$)/i],
  ["reads_credentials", /^(?:npm|pnpm|yarn) (?:login|token|whoami|config (?:get|list))\b|^git credential/],
  [
    "needs_network",
    anyOf(
      /^(?:npm|pnpm|yarn|bun|pip3?|uv|uv pip|poetry|pipenv|pdm|bundle|gem|cargo|go|composer|playwright|mise) (?:install|i|ci|add|update|upgrade|sync|lock|get|dlx|create|audit|outdated|fetch)(?: |$)/,
      /^yarn$|^go mod (?:download|tidy)|^git (?:clone|fetch|pull|submodule)/,
    ),
  ],
  [
    "never_ends",
    anyOf(
      /(?:^| )(?:--watch(?:All)?(?![\w-]|[= ]false)|--ui\b|--reload\b)|^tsc .*-w\b|^tail .*-f|^vite(?: -.*)?$/,
      /^(?!git |grep |rg )\S+ (?:run )?(?:dev|serve|server|runserver|watch|preview|storybook|studio)(?: |$)/,
      /^(?:next|nuxt|react-scripts|expo) start|^(?:flask|streamlit) run|^cypress open|^(?:npm|pnpm|yarn|bun) (?:run )?(?:start|\S*:(?:watch|dev))(?: |$)/,
    ),
  ],
];

const credentialFile = anyOf(
  /(?:^|[/=@])\.(?:ssh|aws|gnupg|kube|docker|netrc|pypirc|git-credentials|npmrc)(?:\/|$)/,
  /(?:^|[/=@])(?:\.env(?!.*\.(?:example|sample|template)$)(?:\.\w+)*|id_(?:rsa|ed25519|ecdsa)|credentials(?:\.json)?)$/,
  /\.(?:pem|p12|keystore)$|^\/etc\/(?:shadow|passwd)|\/environ$/,
  /\$\{?\w*(?:TOKEN|SECRET|PASSWORD|API_KEY|ACCESS_KEY)/,
);
const harmlessDevice = /^\/dev\/(?:null|stdout|stderr)$/;
const shells = wordSet("sh bash zsh dash fish");
const interpreters = wordSet("python python3 node perl ruby php");

function leaves(word: string, cwd: string): boolean {
  const path = word.replace(/^--?[\w-]+=/, "");
  if (/^(?:\/[\w.]|\/$|~|\$\{?HOME)/.test(path)) return !harmlessDevice.test(path);
  let depth = cwd === "." ? 0 : cwd.split("/").length;
  return path.split("/").some((part) => {
    if (part !== "" && part !== ".") depth += part === ".." ? -1 : 1;
    return depth < 0;
  });
}

/** What a step's program does, wherever the step is written. The gravest comes first. */
export function hazardsOfProgram({ argv }: Step): HazardKind[] {
  const [program = "", ...args] = withoutLauncher(argv);
  const line = [program, ...args].join(" ");
  return [
    ...(argv.some((word) => credentialFile.test(word)) ? ["reads_credentials" as const] : []),
    ...programsByHazard.filter(([, programs]) => programs.has(program)).map(([kind]) => kind),
    ...commandsByHazard.filter(([, pattern]) => pattern.test(line)).map(([kind]) => kind),
  ];
}

/** What is wrong with the way a documented step is written. A project's own scripts may do these things. */
export function hazardsOfForm({ argv, cwd, literal, mask, redirectsTo, env }: Step): HazardKind[] {
  const program = nameOf(argv[0] ?? "");
  const runsItsInput =
    (shells.has(program) || interpreters.has(program)) && argv.slice(1).every((arg) => /^-s?$|^--$/.test(arg));
  const words = [...argv, ...redirectsTo, ...Object.values(env)];
  const isOutside = cwd === undefined || words.some((word) => leaves(word, cwd));
  const isUnsafe = !literal || runsItsInput || mask === "background" || mask === "substitution";
  return [...(isOutside ? ["leaves_repository" as const] : []), ...(isUnsafe ? ["unsafe_shell" as const] : [])];
}
