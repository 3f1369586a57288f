import { basename, dirname, extname } from "node:path";
import type { Toolchain } from "../contract/toolchain.ts";
import { namesIn } from "../host/disk.ts";
import { pathVariable, userFolder } from "../host/folders.ts";
import { findProgram } from "../host/programs.ts";
import { projectTypes } from "./manifests.ts";

/** Build servers cannot outlive a run, and the rest would reach for the network. */
const quiet = {
  DOTNET_CLI_TELEMETRY_OPTOUT: "1",
  DOTNET_NOLOGO: "1",
  DOTNET_CLI_UI_LANGUAGE: "en",
  DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: "1",
  DOTNET_GENERATE_ASPNET_CERTIFICATE: "false",
  MSBUILDDISABLENODEREUSE: "1",
  UseSharedCompilation: "false",
  NuGetAudit: "false",
};

export const toolchain: Toolchain = {
  programs: ["dotnet"],
  variables: ["DOTNET_ROOT", "NUGET_PACKAGES"],
  optionVariables: ["DOTNET_ROLL_FORWARD", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT"],
  // With every package in this folder, a restore needs no source. The user's list of sources may hold passwords.
  homes: () => [
    { folder: pathVariable("NUGET_PACKAGES") ?? userFolder.home(".nuget/packages") },
    {
      folder: pathVariable("DOTNET_ROOT") ?? userFolder.home(".dotnet"),
      parts: ["dotnet", "host", "packs", "sdk", "sdk-manifests", "shared"],
    },
  ],
  remakes: (path) =>
    ["bin", "obj"].includes(basename(path)) &&
    namesIn(dirname(path)).some((name) => projectTypes.includes(extname(name).slice(1))),
  needs: () => (findProgram("dotnet") ? { env: quiet } : {}),
};
