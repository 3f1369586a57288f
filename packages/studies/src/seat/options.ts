import { countOption } from "../shared/options.ts";
import type { StudyFlag } from "../study.ts";

export const attemptsOption = countOption(1, 3);
export const attemptsFlag: StudyFlag = {
  usage: "--attempts <n>",
  description: "how many proposals the seat may make, 1 or more (default: 3)",
};
