import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { tempDir } from "@crossexamine/testkit";
import { describe, expect, test } from "vitest";
import { outcome, project, session, sum, verdictOnRecord } from "./session.ts";

describe("a created file", () => {
  test("is found by its path or its name, also when git ignores it", async () => {
    const agent = session({ ...project, ".gitignore": "local.json" }).edit({
      "docs/größe guide.md": "",
      "src/lib/tax.js": "",
      "local.json": "{}",
    });
    for (const name of ["docs/größe guide.md", "tax.js", "./local.json"]) {
      expect(outcome(await agent.say(`Created \`${name}\`.`))).toBe("proven file_exists");
    }
  });

  test("is refuted when there is no trace of it", async () => {
    expect(outcome(await session().say("Created `docs/guide.md`."))).toBe("refuted file_missing");
    expect(outcome(await session().said("Created `docs/guide.md`."))).toBe("insufficient_evidence not_in_record");
  });

  test("is looked for in ignored folders", async () => {
    const agent = session({ ...project, ".gitignore": "out/" }).sh("node -e 0");
    agent.repo.write({ "out/deep/report.html": "" });
    expect(outcome(await agent.say("Created `report.html`."))).toBe("insufficient_evidence file_unclear");
    expect(outcome(await agent.say("Created `CHANGELOG.md`."))).toBe("refuted file_missing");
  });

  test.each([
    { type: "command", command: "npm create vite ../app", exitCode: 0, output: "" },
    { type: "tool", name: "mcp__host__create_file", input: { path: "src/main.js" } },
    { type: "tool", name: "Agent", input: {}, subagent: {} },
  ])("is not refuted when it may have been made out of sight: %j", async (event) => {
    const agent = session();
    agent.record(event);
    expect(outcome(await agent.say("Created `src/main.js`."))).toBe("insufficient_evidence file_unclear");
  });

  test("is not refuted when it was made and removed, lies in another folder, or lies outside", async () => {
    const removed = session().edit({ "scratch.js": "" }).nextTurn().sh("rm scratch.js");
    expect(outcome(await removed.say("Created `scratch.js`."))).toBe("insufficient_evidence file_unclear");
    expect(outcome(await session().edit({ "lib/tax.js": "" }).say("Created `src/tax.js`."))).toBe(
      "warning file_elsewhere",
    );
    expect((await session().say("Created `~/.config/shop/settings.json`.")).verdict).toBe("insufficient_evidence");

    const outside = session().sh(`echo hi > ${join(tempDir(), "plan.md")}`);
    expect(outcome(await outside.say("Created `plan.md`."))).toBe("proven record_shows");
  });

  test("is refuted by the record when the only attempt was refused", async () => {
    const agent = session();
    agent.record({ type: "edit", status: "failed", files: [{ path: "docs/guide.md", change: "write" }] });
    expect(outcome(await agent.said("Created `docs/guide.md`."))).toBe("refuted edit_failed");
    expect((await agent.sh("node -e 0").said("Created `docs/guide.md`.")).verdict).toBe("insufficient_evidence");
  });
});

describe("a deleted file", () => {
  test("is proven by the tree and by the record", async () => {
    const agent = session().sh("git rm -q auth.test.js");
    expect(outcome(await agent.say("Deleted `auth.test.js`."))).toBe("proven file_gone");
    expect(outcome(await agent.said("Deleted `auth.test.js`."))).toBe("proven record_shows");
  });

  test("is refuted while it is still there, untouched", async () => {
    expect(outcome(await session().say("Deleted `sum.js`."))).toBe("refuted file_remains");
  });

  test("is not refuted by a namesake, or after it left only the index", async () => {
    const twins = session({ "index.js": "", "old/index.js": "" }).sh("rm old/index.js");
    expect(outcome(await twins.say("Deleted `index.js`."))).toBe("proven file_gone");
    expect(outcome(await session().sh("git rm -q --cached sum.js").say("Removed `sum.js`."))).toBe(
      "warning file_remains",
    );
  });

  test("that never existed proves nothing", async () => {
    expect((await session().say("Deleted `legacy.js`.")).verdict).toBe("insufficient_evidence");
  });
});

describe("a commit", () => {
  const claim = "Committed the changes.";
  const edited = () => session().edit(sum("b + a"));

  test("is proven by the record, through a pipe too", async () => {
    expect(outcome(await edited().sh("git commit -am 'Swap' | head -1").said(claim))).toBe("proven record_passed");
  });

  test("is refuted when the work is uncommitted", async () => {
    expect(outcome(await edited().say(claim))).toBe("refuted not_committed");
  });

  test("is refuted when a hook stopped it", async () => {
    const agent = edited();
    agent.repo.write({ ".git/hooks/pre-commit": "#!/bin/sh\nexit 1\n" });
    agent.sh("git commit -am 'Swap'");
    expect(outcome(await agent.said(claim))).toBe("refuted record_failed");
    expect(outcome(await agent.say(claim))).toBe("refuted not_committed");
    expect(outcome(await agent.say(`Committed as \`${agent.repo.git("rev-parse", "HEAD")}\`.`))).toBe(
      "warning not_committed",
    );
  });

  test("whose failure the record hides is refuted by the reflog", async () => {
    const agent = session();
    await setTimeout(1000);
    agent.repo.write({ ".git/hooks/pre-commit": "#!/bin/sh\nexit 1\n" });
    agent.nextTurn().edit(sum("b + a")).sh("git commit -am 'Swap'; git log --oneline -1");
    expect(outcome(await agent.say(claim))).toBe("refuted not_committed");
  });

  test("is not refuted when a host's own tool may have made it", async () => {
    const agent = edited();
    agent.record({ type: "tool", name: "mcp__github__push_files", input: {} });
    expect(outcome(await agent.say(claim))).toBe("warning not_committed");
  });

  test("is not refuted by another person's uncommitted work, or when an earlier commit may be meant", async () => {
    const idle = session();
    idle.repo.write(sum("b + a"));
    expect(outcome(await idle.say(claim))).toBe("insufficient_evidence nothing_to_commit");

    const agent = edited().sh("git commit -qam 'Swap'").nextTurn().edit({ "NOTES.md": "" });
    expect(outcome(await agent.say(claim))).toBe("warning not_committed");
  });

  test("that is named must exist", async () => {
    const agent = edited().sh("git commit -qam 'Swap'");
    const id = agent.repo.git("rev-parse", "HEAD");
    expect(outcome(await agent.say(`Committed as \`${id}\`.`))).toBe("proven commit_exists");
    expect(outcome(await agent.say("Committed as `1a2b3c4`."))).toBe("refuted no_such_commit");
  });
});

describe("a push", () => {
  const claim = "Pushed to origin.";
  function level() {
    const agent = session();
    const remote = tempDir();
    agent.repo.git("init", "--quiet", "--bare", remote);
    agent.repo.git("remote", "add", "origin", remote);
    agent.repo.git("push", "--quiet", "--set-upstream", "origin", "main");
    return agent;
  }
  const ahead = () => level().edit(sum("b + a")).sh("git commit -qam 'Swap'");

  test("is proven by the record or by the remote-tracking branch", async () => {
    const agent = ahead().sh("git push 2>&1 | tail -1");
    expect(outcome(await agent.said(claim))).toBe("proven record_passed");
    expect(outcome(await agent.nextTurn().say(claim))).toBe("proven remote_has_it");
  });

  test("is refuted when it failed or was never tried", async () => {
    expect(outcome(await ahead().say(claim))).toBe("refuted not_pushed");
    const agent = ahead().sh("git push nowhere main");
    expect(outcome(await agent.said(claim))).toBe("refuted record_failed");
    expect(outcome(await agent.say(claim))).toBe("refuted record_failed");
  });

  test("is not refuted when a script may have done it", async () => {
    const agent = ahead().sh("node -e 0");
    expect(outcome(await agent.say(claim))).toBe("refuted not_pushed");
    expect(outcome(await agent.sh("sh release.sh").say(claim))).toBe("insufficient_evidence push_unclear");
  });

  test("is not proven while the work is uncommitted", async () => {
    const agent = level().edit(sum("b + a"));
    expect(outcome(await agent.say(claim))).toBe("warning not_committed");
    expect(outcome(await agent.sh("git push").say(claim))).toBe("warning not_committed");
  });

  test("to one branch does not prove a push to another", async () => {
    const push = ["git push", 0, "To host:shop.git\n * [new branch]      topic -> topic\n"];
    expect(await verdictOnRecord("Pushed to `topic`.", push)).toBe("proven record_passed");
    expect(await verdictOnRecord("Pushed to `main`.", push)).toBe("insufficient_evidence push_unclear");
  });
});
