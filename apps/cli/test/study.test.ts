import { readFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { provenBug } from "./proven-bug.ts";

test("cx study measures a Case, keeps an interrupted result, and stores both beside it", async () => {
  const { user, repo, proof } = await provenBug();
  const file = join(tempDir(), "out/mutation.json");
  const done = await user.json(repo.root, [
    "study",
    "mutation",
    proof.id.slice(0, 6),
    "--mutants",
    "1",
    "--stryker",
    file,
  ]);
  expect(done).toMatchObject({ exitCode: 0, studies: [{ name: "mutation", caseId: proof.id, data: { score: 1 } }] });
  expect(JSON.parse(readFileSync(file, "utf8")).files["sum.js"].mutants).toMatchObject([{ status: "Killed" }]);

  const running = user.cx(repo.root, ["study", "oracle-gap", proof.id, "--json"]);
  running.stderr.on("data", (text) => String(text).includes("tests unmutated") && running.kill("SIGINT"));
  const [partial] = JSON.parse((await running).stdout).studies;
  expect(partial).toMatchObject({ name: "oracle-gap", stoppedBy: "cancelled" });

  const shown = await user.cx(repo.root, ["ledger", "show", proof.id]);
  for (const { headline } of [done.studies[0], partial]) expect(shown.stdout).toContain(headline);
  expect(await user.cx(repo.root, ["study", "mutation", proof.id, "--scope", "all"])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('--scope cannot be "all"'),
  });
});
