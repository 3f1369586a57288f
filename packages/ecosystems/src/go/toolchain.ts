import { basename, delimiter, join } from "node:path";
import { words } from "../commands/arguments.ts";
import type { Toolchain } from "../contract/toolchain.ts";
import { foldersUp } from "../files/project.ts";
import { realPathOf, statOf, textOf } from "../host/disk.ts";
import { pathVariable, userFolder } from "../host/folders.ts";

/** Where `go env -w` writes. */
export const settingsFile = (): string =>
  process.platform === "darwin" ? userFolder.home("Library/Application Support/go/env") : userFolder.config("go/env");

const harmlessSetting = /^(GO(?:PATH|MODCACHE|CACHE|FLAGS|TOOLCHAIN|EXPERIMENT)|CGO_\w+|CC|CXX)=(.*)$/gm;

function readSettings(): Record<string, string> {
  const lines = (textOf(settingsFile()) ?? "").matchAll(harmlessSetting);
  return Object.fromEntries([...lines].map(([, name, value]) => [name, value]));
}

const folderNamed = (variable: string) => pathVariable(variable) ?? readSettings()[variable]?.split(delimiter)[0];

export const buildCache = (): string => folderNamed("GOCACHE") ?? userFolder.systemCache("go-build");

/** Builds and vets a test that imports the standard and downloaded packages which the module uses. It runs nothing. */
const compileDependencies = `stub=$(mktemp -d ./dependencies-XXXXXX) || exit
list=$(go list -e -deps -test -f '{{if and (ne .Name "main") (not .Error)}}
{{- if or .Standard (and .Module .Module.Version (not .Module.Replace))}}import _ "{{.ImportPath}}"{{end}}{{end}}' ./...)
{ echo 'package stub'; echo "$list" | grep -Ev '["/](internal|vendor)["/]| \\['; } >"$stub/a_test.go"
go test -exec=true -count=1 "$stub"`;

export const toolchain: Toolchain = {
  programs: ["go"],
  variables: words("GOROOT GOPATH GOMODCACHE GOCACHE GOTOOLCHAIN"),
  installationVariables: ["GOROOT"],
  optionVariables: ["GOFLAGS", "CGO_ENABLED"],
  installationMarks: ["pkg/tool"],
  homes() {
    const workspace = folderNamed("GOPATH") ?? userFolder.home("go");
    return [
      { folder: folderNamed("GOMODCACHE") ?? join(workspace, "pkg/mod") },
      { folder: join(workspace, "pkg/sumdb") },
      { folder: buildCache(), needsWrites: true },
      { folder: userFolder.systemCache("golangci-lint"), needsWrites: true },
    ];
  },
  async settings() {
    const lines = Object.entries(readSettings()).map(([name, value]) => `${name}=${value}\n`);
    return new Map(lines.length > 0 ? [[settingsFile(), lines.join("")]] : []);
  },
  packageFolders: ["vendor"],
  kindOfIgnored: (path, source) => (source === path && basename(path) === "vendor" ? "dependencies" : undefined),
  // Go cannot work from a read-only build cache.
  needs: ({ allowNetwork }) => ({ env: allowNetwork ? undefined : { GOPROXY: "off" }, ownCaches: ["GOCACHE"] }),
  precompile({ root, cwd, program, isTaskRunner, findProgram }) {
    if (!isTaskRunner && !["go", "gotestsum", "golangci-lint"].includes(program)) return undefined;
    const module = foldersUp(cwd).find((folder) => statOf(join(root, folder, "go.mod")));
    const go = module === undefined ? undefined : findProgram("go");
    if (module === undefined || !go) return undefined;
    const cache = buildCache();
    // `go clean -cache` removes these folders, and with them what the compiled packages were made to complete.
    const ages = [realPathOf(go) ?? go, join(cache, "00")].map((path) => statOf(path)?.birthtimeMs);
    const key = [textOf(join(root, module, "go.mod")), ages, readSettings(), process.env.GOFLAGS];
    return { argv: ["sh", "-c", compileDependencies], cwd: module, cache, key };
  },
};
