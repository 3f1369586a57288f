import { expect, test } from "vitest";
import { runProcess } from "../src/index.ts";

test.each([undefined, { deadlineMs: 60_000 }, { idleMs: undefined }])("the limits %j stop no child", async (limits) => {
  const argv = ["sh", "-c", "sleep 0.2; echo done"];
  const result = await runProcess({ argv, cwd: ".", env: { PATH: process.env.PATH }, limits });
  expect(result).toMatchObject({ ending: "exited", stdout: "done\n", truncated: false });
});
