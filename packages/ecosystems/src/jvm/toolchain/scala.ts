import type { ToolHome } from "../../contract/toolchain.ts";
import { pathVariable, userFolder } from "../../host/folders.ts";

const coursier = () => userFolder.systemCache(process.platform === "darwin" ? "Coursier" : "coursier");

/** What sbt and Mill have downloaded. They take locks there, and keep credentials beside it. */
export const scalaHomes = (): ToolHome[] =>
  [
    { folder: userFolder.home(".sbt"), parts: ["boot", "launchers", "1.0/zinc"] },
    { folder: userFolder.home(".ivy2"), parts: ["cache", "local"] },
    { folder: pathVariable("COURSIER_CACHE") ?? coursier() },
    { folder: userFolder.cache("mill/download") },
  ].map((home) => ({ ...home, needsWrites: true }));
