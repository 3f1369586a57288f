import { resolve } from "node:path";

const installed = (path) => resolve(process.env.CX_AGENT_CLIS ?? "/nonexistent", path);

export const programsFolder = installed("node_modules/.bin");

/** Some agents need Node 22. It stays off PATH, so that the hook and the checks run on the Node under test. */
export const newerNode =
  Number.parseInt(process.versions.node, 10) >= 22 ? process.execPath : installed("node/bin/node");

export const onNewerNode = (program) => [newerNode, resolve(programsFolder, program)];
