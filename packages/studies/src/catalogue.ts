import { convergence } from "./convergence/index.ts";
import { counterpatch } from "./counterpatch/index.ts";
import { dedup } from "./dedup/index.ts";
import { history } from "./history/index.ts";
import { minimize } from "./minimize/index.ts";
import { mutation } from "./mutation/index.ts";
import { oracleGap } from "./oracle-gap/index.ts";
import { property } from "./property/index.ts";
import { setups } from "./setups.ts";
import { strength } from "./strength/index.ts";
import type { StudyKind } from "./study.ts";

const all: StudyKind[] = [
  mutation,
  minimize,
  strength,
  oracleGap,
  history,
  dedup,
  setups,
  convergence,
  counterpatch,
  property,
];

/** Every study by its name, in the order of the help. */
export const studyKinds: ReadonlyMap<string, StudyKind> = new Map(all.map((kind) => [kind.name, kind]));
