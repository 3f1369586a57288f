import { findSeats, seatNamed } from "@crossexamine/seats";
import { expect, test } from "vitest";
import * as z from "zod/mini";
import { createNominator } from "../src/index.ts";
import { repositoryOf } from "./contract.ts";

// Opt-in, since it spends real quota: CX_LIVE_SEATS=claude,openai
const names = process.env.CX_LIVE_SEATS?.split(",") ?? [];

test.skipIf(names.length === 0).for(names.length > 0 ? names : ["no seat"])(
  "%s finds a value in a repository",
  async (name) => {
    const result = await createNominator({ env: process.env }).nominate(seatNamed(findSeats({}, process.env), name), {
      task: "live",
      prompt: "Which port does this repository's server listen on?",
      schema: z.object({ port: z.int(), remark: z.optional(z.string()) }),
      repository: repositoryOf({ "src/server.js": "server.listen(48213);\n" }),
      effort: "low",
    });
    expect(result).toMatchObject({ ok: true, data: { port: 48213 } });
  },
);
