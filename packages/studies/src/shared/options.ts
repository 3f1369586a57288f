import * as z from "zod/mini";

const most = 10_000;

export const countOption = (least: number, usual: number) =>
  z._default(z.pipe(z.coerce.number(), z.int().check(z.gte(least), z.lte(most))), usual);
