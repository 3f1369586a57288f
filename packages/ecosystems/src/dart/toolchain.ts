import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Toolchain, ToolHome } from "../contract/toolchain.ts";
import { realPathOf } from "../host/disk.ts";
import { pathVariable, userFolder } from "../host/folders.ts";
import { findProgram } from "../host/programs.ts";

/** Flutter takes a lock in its own installation before it does anything. */
function flutterHomes(): ToolHome[] {
  const program = realPathOf(findProgram("flutter") ?? "/nonexistent");
  const folder = program && dirname(dirname(program));
  return folder && existsSync(join(folder, "packages/flutter_tools")) ? [{ folder, needsWrites: true }] : [];
}

export const toolchain: Toolchain = {
  programs: ["dart", "flutter"],
  variables: ["PUB_CACHE", "FLUTTER_ROOT"],
  installationMarks: ["bin/snapshots/dartdev.dart.snapshot", "lib/_internal/vm_platform_strong.dill"],
  // Older releases keep the registry's credentials beside these.
  homes: () => [
    { folder: pathVariable("PUB_CACHE") ?? userFolder.home(".pub-cache"), parts: ["hosted", "hosted-hashes", "git"] },
    ...flutterHomes(),
  ],
  // A library usually ignores its lockfile, without which the tools would resolve its dependencies again.
  kindOfIgnored: (path, source) =>
    source === path && [".dart_tool", "pubspec.lock"].includes(basename(path)) ? "dependencies" : undefined,
  needs: () =>
    findProgram("dart") ? { env: { DASH__SUPPRESS_ANALYTICS: "true", FLUTTER_SUPPRESS_ANALYTICS: "true" } } : {},
};
