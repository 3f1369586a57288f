import { basename, join } from "node:path";
import type { RunContext, Toolchain } from "../contract/toolchain.ts";
import { foldersUp } from "../files/project.ts";
import { statOf, textOf } from "../host/disk.ts";
import { pathVariable, userFolder } from "../host/folders.ts";
import { phpunitSettings } from "./manifests.ts";

const isVendorFolder = (folder: string) => statOf(join(folder, "composer/autoload_real.php")) !== undefined;

/** Laravel answers no request without a key. The user's lies in `.env`, which no run gets, and any other does for tests. */
function lacksLaravelKey({ root, cwd }: RunContext): boolean {
  const app = foldersUp(cwd)
    .map((folder) => join(root, folder))
    .find((folder) => statOf(join(folder, "artisan")));
  const hasOwnKey = (file: string) =>
    statOf(file)?.isFile() && /^APP_KEY=\S|name=["']APP_KEY["']/m.test(textOf(file) ?? "");
  return app !== undefined && ![...phpunitSettings, ".env.testing"].some((name) => hasOwnKey(join(app, name)));
}

export const toolchain: Toolchain = {
  programs: ["php", "composer"],
  variables: ["PHPENV_ROOT", "PHPENV_VERSION"],
  // Composer's `auth.json` lies beside the packages that were installed for all projects.
  homes: () => [
    ...[pathVariable("COMPOSER_HOME") ?? [], userFolder.home(".composer"), userFolder.config("composer")]
      .flat()
      .map((folder) => ({ folder, parts: ["vendor"] })),
    { folder: pathVariable("PHPENV_ROOT") ?? userFolder.home(".phpenv") },
  ],
  // Most libraries ignore their lockfile.
  kindOfIgnored: (path, source) =>
    isVendorFolder(source) || (path === source && basename(path) === "composer.lock") ? "dependencies" : undefined,
  packageLists: (folder) => (isVendorFolder(folder) ? [join(folder, "composer")] : []),
  needs: (run) => ({
    env: {
      COMPOSER_NO_INTERACTION: "1",
      // Composer would otherwise switch off its plugins for the root of a sandbox, and stop a script after five minutes.
      COMPOSER_ALLOW_SUPERUSER: "1",
      COMPOSER_PROCESS_TIMEOUT: "0",
      ...(!run.allowNetwork && { COMPOSER_DISABLE_NETWORK: "1" }),
      ...(lacksLaravelKey(run) && { APP_KEY: `base64:${btoa("0".repeat(32))}` }),
    },
  }),
};
