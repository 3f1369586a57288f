import { mkdirSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { isWithin } from "@crossexamine/core/internal";
import { foldersUp } from "../discovery/manifests.ts";
import { findProgram, pathFolders } from "../sandbox/programs.ts";
import { checkoutsOf } from "../snapshot/prune.ts";
import { touch, withScratch } from "../snapshot/store.ts";
import { statOf } from "../snapshot/working-files.ts";
import { digestOf, moved, realPathOf, textOf } from "./files.ts";
import { goCache } from "./known-toolchains.ts";
import type { Provisions } from "./provisions.ts";
import type { SandboxResult, SandboxRun } from "./run-in-sandbox.ts";
import { readGoSettings } from "./tool-settings.ts";

/** Compiled dependencies, to be laid over the user's build cache at `target`. */
export interface GoLayers {
  target: string;
  folders: string[];
}

type Execute = (run: SandboxRun, provisions: Provisions) => Promise<SandboxResult>;

const mayCallGo = ["go", "gotestsum", "golangci-lint", "make", "just", "mise", "task"];

/** Builds and vets a test that imports the standard and downloaded packages which the module uses. It runs nothing. */
const compileDependencies = `stub=$(mktemp -d ./dependencies-XXXXXX) || exit
list=$(go list -e -deps -test -f '{{if and (ne .Name "main") (not .Error)}}
{{- if or .Standard (and .Module .Module.Version (not .Module.Replace))}}import _ "{{.ImportPath}}"{{end}}{{end}}' ./...)
{ echo 'package stub'; echo "$list" | grep -Ev '["/](internal|vendor)["/]| \\['; } >"$stub/a_test.go"
go test -exec=true -count=1 "$stub"`;

/** Compiling gets half of a run's time. What is left goes into another layer next time. */
const parts = ["first", "second", "third", "last"];

const underWay = new Map<string, Promise<void>>();

/** Adds one layer to those that `run` has. */
async function fill(base: string, run: SandboxRun & { goLayers: GoLayers }, provisions: Provisions, execute: Execute) {
  const { target, folders } = run.goLayers;
  await withScratch(run.snapshot.repository, async (layer) => {
    const { ending } = await execute({ ...run, cache: { target, layer, fill: true } }, provisions);
    mkdirSync(dirname(base), { recursive: true, mode: 0o700 });
    // Go checks each entry that it reads, so a part is as sound as the whole.
    if (ending === "deadline") moved(join(layer, "upper"), `${base}.${parts[folders.length]}`);
    if (ending === "exited") moved(join(layer, "upper"), `${base}.last`);
  });
}

/**
 * A run's writes to Go's build cache are discarded, so whatever the user's cache lacks would be compiled every time.
 * This compiles it once, in a run that starts nothing from the repository. Later runs can only read the result.
 */
export async function goLayersFor(run: SandboxRun, provisions: Provisions, execute: Execute) {
  const { snapshot, sandbox, signal } = run;
  const { root } = snapshot.repository;
  if (sandbox.layout !== "overlay" || snapshot.installation) return undefined;
  if (!mayCallGo.includes(basename(run.argv[0] ?? ""))) return undefined;
  const module = foldersUp(run.cwd).find((folder) => statOf(join(root, folder, "go.mod")));
  const programFolders = pathFolders().filter((folder) => !isWithin(realPathOf(folder) ?? folder, root));
  const go = findProgram("go", programFolders);
  if (module === undefined || !go) return undefined;

  const settings = readGoSettings();
  const target = goCache(settings);
  // `go clean -cache` removes these folders, and with them what the layer was made to complete.
  const ages = [realPathOf(go) ?? go, join(target, "00")].map((path) => statOf(path)?.birthtimeMs);
  const key = digestOf([module, textOf(join(root, module, "go.mod")), ages, settings, provisions.env.GOFLAGS]);
  const base = join(checkoutsOf(snapshot.repository), `go-${key.slice(0, 16)}`);
  const made = (): GoLayers => ({ target, folders: parts.map((part) => `${base}.${part}`).filter(touch) });
  if (statOf(`${base}.last`)) return made();

  const argv = ["sh", "-c", compileDependencies];
  const deadlineMs = Math.ceil(run.deadlineMs / 2);
  const compiling = { snapshot, sandbox, signal, argv, cwd: module, deadlineMs, goLayers: made() };
  const bare = { ...provisions, activation: {}, env: { ...provisions.env, PATH: programFolders.join(delimiter) } };
  const filling = underWay.get(base) ?? fill(base, compiling, bare, execute);
  underWay.set(base, filling);
  await filling.finally(() => underWay.delete(base));
  return made();
}
