import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("..", import.meta.url);
const { paths } = JSON.parse(readFileSync(new URL("tsconfig.json", root), "utf8")).compilerOptions;

// Tests import workspace packages from source, through the same table as the type checker.
const alias = Object.entries(paths).map(([name, [target]]) => ({
  find: new RegExp(`^${name.replace("*", "([^/]+)")}$`),
  replacement: fileURLToPath(new URL(target, root)).replace("*", "$1"),
}));

/** A test file belongs to the first project that has its place. The last one takes all that are left. */
const places = {
  // These fetch from a registry and build from scratch, so `npm test` leaves them out.
  install: ["test/install/**/*"],
  // These start real agent CLIs.
  agents: ["test/agents/**/*", "packages/nominator/test/*-cli", "packages/installer/test/skill"],
  // These kill processes, fill disks and damage input.
  faults: ["test/{faults,fuzz}/**/*"],
  // These run what was built: the CLI, the hook, the web page and the packed libraries.
  built: ["apps/*/test/**/*", "test/{docs,stored-data}/**/*", "packages/*/test/packed"],
  // These packages exist to run a project's checks.
  sandbox: ["packages/{verifier,examiner,prover,studies,supervisor}/test/**/*"],
  unit: ["packages/*/test/**/*", "test/**/*"],
};

export const projectNames = Object.keys(places);

const filesOf = (name) => places[name].map((place) => `${place}.test.ts`);

/** The vitest settings of one project. */
export function project(name) {
  const earlier = projectNames.slice(0, projectNames.indexOf(name));
  // Tests start real processes. These limits catch hangs and say nothing about speed.
  const timeout = name === "install" ? 900_000 : 120_000;
  return {
    resolve: { alias },
    test: {
      name,
      include: filesOf(name),
      exclude: ["**/node_modules/**", "**/fixtures/**", ...earlier.flatMap(filesOf)],
      testTimeout: timeout,
      hookTimeout: timeout,
      // The unit tests answer first. The other projects then share the workers.
      sequence: { groupOrder: name === "unit" ? 0 : 1 },
    },
  };
}
