const megabyte = 1024 * 1024;

export const remoteLimits = {
  /** For the whole fetch. */
  deadlineMs: 5 * 60 * 1000,
  downloadBytes: 500 * megabyte,
  /** How far behind a named commit the history between it and the next may start. */
  generations: 10_000,
  /** For one state, unpacked. */
  files: 200_000,
  stateBytes: 1024 * megabyte,
};

export type RemoteLimits = typeof remoteLimits;

export const inMegabytes = (bytes: number): string => `${Math.ceil(bytes / megabyte)} MB`;
