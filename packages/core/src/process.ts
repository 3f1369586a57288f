export const processEndings = [
  "exited",
  "signalled",
  "deadline",
  "idle",
  "output_cap",
  "cancelled",
  "not_started",
] as const;
export type ProcessEnding = (typeof processEndings)[number];

export const isolations = ["bwrap", "seatbelt", "container", "copy"] as const;
export type Isolation = (typeof isolations)[number];
