import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { words } from "../commands/arguments.ts";
import type { Toolchain } from "../contract/toolchain.ts";
import { userFolder } from "../host/folders.ts";
import { caches } from "./caches.ts";
import { folderNamed, readSettings, settingsFile } from "./settings.ts";

const workspace = () => folderNamed("GOPATH") ?? userFolder.home("go");
const modules = () => folderNamed("GOMODCACHE") ?? join(workspace(), "pkg/mod");

export const toolchain: Toolchain = {
  programs: ["go"],
  variables: words("GOROOT GOPATH GOMODCACHE GOCACHE GOTOOLCHAIN"),
  installationVariables: ["GOROOT"],
  optionVariables: ["GOFLAGS", "CGO_ENABLED"],
  installationMarks: ["pkg/tool"],
  trials: [{ program: "go", what: "compile Go", script: "echo 'package a' >a.go && go build a.go" }],
  homes: () => [
    { folder: modules() },
    { folder: join(workspace(), "pkg/sumdb") },
    // Every command looks here, and needs nothing of it.
    { folder: userFolder.config("go/telemetry"), parts: [] },
  ],
  async settings() {
    const lines = Object.entries(readSettings()).map(([name, value]) => `${name}=${value}\n`);
    return new Map(lines.length > 0 ? [[settingsFile(), lines.join("")]] : []);
  },
  packageFolders: ["vendor"],
  kindOfIgnored: (path, source) => (source === path && basename(path) === "vendor" ? "dependencies" : undefined),
  needs: ({ allowNetwork, layout }) => ({
    env: {
      ...(!allowNetwork && { GOPROXY: "off" }),
      // A cached pass was reached outside the sandbox, and knows nothing of what the test's child processes read.
      GOFLAGS: `${process.env.GOFLAGS ?? readSettings().GOFLAGS ?? ""} -count=1`.trim(),
      // The user's compiled packages are filed under the paths of their sources.
      ...(layout === "relocate" && existsSync(modules()) && { GOMODCACHE: modules() }),
    },
    // Go cannot work from a read-only build cache.
    scratchVariables: ["GOCACHE"],
  }),
  caches,
};
