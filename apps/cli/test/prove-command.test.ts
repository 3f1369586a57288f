import { gitRepo, requireTools, tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { project, sum } from "./claude-session.ts";
import { negativeTest, saved } from "./proven-bug.ts";
import { newUser } from "./run-cx.ts";

const [path] = Object.keys(negativeTest);
const line = `node --test --test-reporter=junit ${path} >out.xml`;

test("a proof by a command is replayed, and a stranger reruns its bundle only while it is a plain check", async (context) => {
  requireTools(context, "bwrap");
  const [user, stranger, out] = [newUser(), newUser(), tempDir()];
  const repo = gitRepo({ ...project, ...sum("Math.abs(a) + b") });
  repo.commit({ ...project, ...negativeTest });
  const flags = ["--buggy", "HEAD~1", "--test", path, "--rounds", "3", "--command", line, "--junit", "out.xml"];
  const [proof] = (await user.json(repo.root, ["prove", ...flags])).cases;
  expect(proof.verdict, proof.reason.message).toBe("proven");
  expect(await user.json(repo.root, ["replay", proof.id])).toMatchObject({ replays: [{ status: "supported" }] });

  const { file, publicKeyFile } = await user.json(out, ["bundle", "create", proof.id, "--repo", repo.root]);
  const verified = await stranger.json(out, ["bundle", "verify", file, "--key", publicKeyFile, "--rerun"]);
  expect(verified).toMatchObject({ ok: true, rerun: { outcome: "reproduced" } });

  for (const script of [`touch made && ${line}`, "node --test >../out.xml", "node --test $(id)"]) {
    const foreign = structuredClone({ ...proof, id: "0".repeat(proof.id.length) });
    foreign.evidence[0].check.command.script = script;
    const refused = await user.cx(repo.root, ["replay", saved(foreign), "--rerun"]);
    expect([refused.exitCode, refused.stderr]).toEqual([2, expect.stringContaining("Nothing was run")]);
  }
});

test("a command without its report is an error", async () => {
  const result = await newUser().cx(gitRepo(project).root, [
    "prove",
    "--buggy",
    "HEAD",
    "--test",
    path,
    "--command",
    line,
  ]);
  expect([result.exitCode, result.stderr]).toEqual([2, expect.stringContaining("go together")]);
});
