import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const packageFolder = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const legalFile = /^(?:licen[cs]e|notice|copying)/i;

function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => legalFile.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  if (texts.length === 0) {
    if (!license) throw new Error(`${name} is bundled, but names no licence.`);
    texts.push(
      `By ${author?.name ?? author ?? "its authors"}. The package names its licence, and holds no text of it.`,
    );
  }
  return [`## ${name} - ${version} (${license})`, ...texts].join("\n\n");
}

/** An esbuild plugin that writes the licences of all packages bundled by the builds that share it. */
export function thirdPartyNotices(
  file,
  heading = "This program bundles the following packages. Those of its web page are listed under page/.",
) {
  const notices = new Map();

  function write({ metafile }) {
    for (const input of Object.values(metafile?.outputs ?? {}).flatMap(({ inputs }) => Object.keys(inputs))) {
      const folder = packageFolder.exec(input)?.[0];
      if (folder && !notices.has(folder)) notices.set(folder, noticeOf(folder));
    }
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${[heading, ...[...notices.values()].sort()].join("\n\n")}\n`);
  }
  return { name: "third-party-notices", setup: (build) => build.onEnd(write) };
}
