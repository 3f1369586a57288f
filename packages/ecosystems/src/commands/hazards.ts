import { derived } from "../catalogue.ts";
import type { Hazard } from "../contract/commands.ts";

/** The signs that belong to no ecosystem. */
const general: Record<Hazard, RegExp[]> = {
  never_ends: [/--watch(?:All)?(?![\w-]|[= ]false)|--ui\b|\bwatchexec\b/],
  rewrites: [/--(?:fix|write|apply|update-?[sS]napshots?)(?![= ]false|-dry-run|-type)\b/],
  releases: [
    /(?<![\w./-])(?:deploy|publish)(?![\w./-])/,
    /\b(?:(?:git|docker) push|terraform apply|kubectl apply)\b|--push\b/,
  ],
  installs: [],
};

const signs = derived((all) =>
  (Object.keys(general) as Hazard[]).map((hazard) => ({
    hazard,
    patterns: [...general[hazard], ...all.flatMap(({ commands }) => commands?.hazards?.[hazard] ?? [])],
  })),
);

/** What the text of a task does beside checking. */
export const hazardsIn = (text: string): Hazard[] =>
  signs().flatMap(({ hazard, patterns }) => (patterns.some((pattern) => pattern.test(text)) ? hazard : []));
