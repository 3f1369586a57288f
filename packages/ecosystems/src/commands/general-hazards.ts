import type { Hazard } from "../contract/commands.ts";
import { words } from "./arguments.ts";

/** Matches a command that starts with one of these programs. */
export const anyProgram = (list: string): RegExp =>
  new RegExp(`^(?:${words(list).join("|").replaceAll(".", "\\.")})(?: |$)`);

interface Signs {
  /** As in `Commands.hazards`. */
  sure?: RegExp[];
  /** As in `Commands.hazardHints`. */
  hints?: RegExp[];
  /** Matches part of the name of a task that does this. */
  taskName?: RegExp;
}

/** The signs that belong to no ecosystem, with the gravest hazard first. */
export const generalHazards: Record<Hazard, Signs> = {
  destroys: {
    hints: [
      anyProgram(`rm rmdir shred dd mkfs truncate wipefs fdisk chown kill killall pkill shutdown reboot halt sudo su doas
        systemctl launchctl crontab mount umount dropdb docker docker-compose podman apt apt-get brew dnf yum pacman`),
      /^git (?:.* )?(?:reset|clean|restore|checkout|rebase|stash|filter-\w+|gc|rm|branch -d)\b/,
      /^find .*-(?:delete|exec|ok)|^chmod .*(?:-R|777)|^mkfs\./,
      /\b(?:drop (?:table|database|schema)|migrate (?:reset|deploy)|db[: ](?:drop|reset|wipe|push)|flush(?:all|db))\b/,
    ],
    taskName: /docker|migrat|seed|reset|clean/,
  },
  deploys: {
    sure: [/(?<![\w./-])deploy(?![\w./-])|\b(?:terraform|kubectl) apply\b/],
    hints: [
      anyProgram(`kubectl helm terraform tofu pulumi ansible ansible-playbook aws gcloud gsutil az heroku fly flyctl vercel
        netlify firebase railway serverless sls cdk sam ssh scp sftp rsync gh glab psql mysql mongosh redis-cli`),
      /(?:^|[\s:/_-])(?:deploy|undeploy|rollout|rollback)(?:[\s:_-]|\.sh|$)/,
    ],
    taskName: /deploy/,
  },
  releases: {
    sure: [/(?<![\w./-])publish(?![\w./-])|\b(?:git|docker) push\b|--push\b/],
    hints: [/(?:^|[\s:/])(?:publish|unpublish|release|upload|push)(?:[\s:-]|\.sh|$)/],
    taskName: /publish|release|push|upload/,
  },
  reads_credentials: {
    hints: [
      anyProgram("printenv env security pass op vault gpg ssh-add keyctl secret-tool doppler"),
      /^git credential/,
    ],
  },
  runs_anything: { hints: [anyProgram("eval xargs nc ncat socat")] },
  installs: { taskName: /install|setup/ },
  downloads: { hints: [anyProgram("curl wget ping"), /^git (?:clone|fetch|pull|submodule)/] },
  never_ends: {
    sure: [/--watch(?:All)?(?![\w-]|[= ]false)|--ui\b|\bwatchexec\b/],
    hints: [
      anyProgram("watch serve"),
      / --reload\b|^tail .*-f/,
      /^(?!git |grep |rg )\S+ (?:run )?(?:dev|serve|server|runserver|watch|preview|storybook|studio)(?: |$)/,
    ],
    taskName: /watch|serve|\b(?:dev|ui)\b/,
  },
  rewrites: { sure: [/--(?:fix|write|apply|update-?[sS]napshots?)(?![= ]false|-dry-run|-type)\b/] },
};

/** Whether a task changes the world or never ends, whatever its name starts with. */
export const soundsHazardous = (name: string): boolean =>
  Object.values(generalHazards).some(({ taskName }) => taskName?.test(name));

/** The verbs with which most package managers reach their registry. */
export const downloadsWith = (programs: string): RegExp =>
  new RegExp(
    `^(?:${programs}) (?:install|i|ci|add|update|upgrade|sync|lock|get|dlx|create|audit|outdated|fetch)(?: |$)`,
  );
