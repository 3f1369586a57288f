import { project } from "../../tooling/test-projects.js";

// This project needs a registry. It has a file of its own so that a plain `vitest run` leaves it out.
const { resolve, test } = project("install");

export default { resolve, test: { ...test, maxWorkers: 2 } };
