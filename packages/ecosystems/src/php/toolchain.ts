import { basename, join } from "node:path";
import type { Toolchain } from "../contract/toolchain.ts";
import { statOf } from "../host/disk.ts";
import { pathVariable, userFolder } from "../host/folders.ts";

const isVendorFolder = (folder: string) => statOf(join(folder, "composer/autoload_real.php")) !== undefined;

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
  needs: ({ allowNetwork }) => ({
    env: {
      COMPOSER_NO_INTERACTION: "1",
      // Composer would otherwise switch off its plugins for the root of a sandbox, and stop a script after five minutes.
      COMPOSER_ALLOW_SUPERUSER: "1",
      COMPOSER_PROCESS_TIMEOUT: "0",
      ...(!allowNetwork && { COMPOSER_DISABLE_NETWORK: "1" }),
    },
  }),
};
