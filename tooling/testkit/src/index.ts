export { type Files, tempDir, writeFiles } from "./folders.ts";
export { gitEnv, gitRepo, type TestRepository } from "./repository.ts";
export { requireTools, skipWithout } from "./tools.ts";
