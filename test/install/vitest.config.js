import usual from "../../vitest.config.js";

// These tests fetch from the registry and build from scratch, so `npm test` leaves them out.
export default {
  resolve: usual.resolve,
  test: { include: ["test/install/*.test.ts"], testTimeout: 900_000, hookTimeout: 900_000, maxWorkers: 2 },
};
