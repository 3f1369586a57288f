export { isProduct } from "../detective/leads.ts";
export { nearestTests } from "./conventions.ts";
export { adviceFor, describeTrial, testRules } from "./guidance.ts";
export { createHunter, type Hunter, type HunterOptions, type HuntFailure } from "./hunter.ts";
export { placeNewTest } from "./place.ts";
export { readTexts, type Texts, withView } from "./texts.ts";
