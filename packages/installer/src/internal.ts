// For Crossexamine's own packages. It may change in any release.

export { titleOf } from "./agents/index.ts";
export { planSecondSeat } from "./second-seat.ts";
export { planSkillInstall, planSkillUninstall } from "./skill/plan.ts";
