import * as z from "zod/mini";
import type { StudyFlag } from "../study.ts";

export const countOption = (least: number, usual: number) =>
  z._default(z.pipe(z.coerce.number(), z.int().check(z.gte(least), z.lte(10_000))), usual);

export const attemptsOption = countOption(1, 3);
export const attemptsFlag: StudyFlag = {
  usage: "--attempts <n>",
  description: "how many proposals the seat may make, 1 or more (default: 3)",
};
