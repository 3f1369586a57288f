import { spawnSync } from "node:child_process";
import { findProgram } from "@crossexamine/ecosystems/kit";
import { gitRepo, requireTools, tempDir } from "@crossexamine/testkit";
import { afterEach, expect, test, vi } from "vitest";
import { chooseSandbox } from "../../src/index.ts";
import { bwrapSandbox } from "../../src/sandbox/bwrap.ts";
import { copySandbox } from "../../src/sandbox/copy.ts";
import { probe, probeWithService } from "../../src/sandbox/probe.ts";
import { check, snapshotOf } from "../run/support.ts";

afterEach(() => vi.unstubAllEnvs());

const useBwrap = (script) => vi.stubEnv("PATH", tempDir({ bwrap: `#!/bin/sh\n${script}\n` }));

test("auto finds bubblewrap", async (context) => {
  requireTools(context, "bwrap");
  const { stateDir } = (await snapshotOf(gitRepo())).repository;
  const choice = await chooseSandbox({ preference: "auto", allowCopy: true, stateDir });
  expect(choice).toEqual({ available: true, sandbox: expect.objectContaining({ isolation: "bwrap" }) });
});

test("an old bubblewrap works without overlays", async (context) => {
  requireTools(context, "bwrap");
  useBwrap(`case "$*" in *--overlay-src*) exit 1;; esac; exec ${findProgram("bwrap")} "$@"`);
  const { sandbox } = await chooseSandbox({ preference: "auto", allowCopy: false });
  expect(sandbox).toMatchObject({ isolation: "bwrap", layout: "mount" });
});

test("where a container hides parts of /proc, bubblewrap shares it, and other processes stay closed", async (context) => {
  requireTools(context, "bwrap");
  const bwrap = findProgram("bwrap");
  const container = [bwrap, "--unshare-user", "--dev-bind", "/", "/", "--ro-bind", "/dev/null", "/proc/version"];
  const nests = spawnSync(bwrap, [...container.slice(1), bwrap, "--unshare-all", "--ro-bind", "/", "/", "true"]);
  context.skip(nests.status !== 0, "this machine lets no sandbox start another");
  const path = process.env.PATH;
  useBwrap(`exec ${container.join(" ")} ${bwrap} "$@"`);
  const { sandbox } = await chooseSandbox({ preference: "bwrap", allowCopy: false });
  vi.stubEnv("PATH", path);
  const script = `test -e /proc/${process.pid} && cat /proc/${process.pid}/environ`;
  expect((await check(await snapshotOf(gitRepo()), sandbox, script)).output).toContain("Permission denied");
});

test("a bubblewrap that cannot run gives the cause, and a copy only where that is allowed", async () => {
  useBwrap("echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1");
  const problem = expect.stringContaining("uid map");
  const refusal = { available: false, problem, remedy: expect.stringMatching(/user namespaces.*sudo apparmor_parser/) };
  expect(await chooseSandbox({ preference: "bwrap", allowCopy: true })).toEqual(refusal);
  if (process.platform === "darwin") return;
  expect(await chooseSandbox({ preference: "auto", allowCopy: false })).toEqual(refusal);
  const fallback = await chooseSandbox({ preference: "auto", allowCopy: true });
  expect(fallback).toEqual({
    available: true,
    sandbox: { ...copySandbox, isLastResort: true },
    fallbackReason: problem,
  });
});

test("a copy can always be asked for by name, and a container never without an image", async () => {
  expect(await chooseSandbox({ preference: "copy", allowCopy: false })).toEqual({
    available: true,
    sandbox: copySandbox,
  });
  expect(await chooseSandbox({ preference: "container", allowCopy: true })).toMatchObject({ available: false });
});

test("the probe rejects a sandbox that hides nothing", async () => {
  expect(await probe(copySandbox)).toBe("it does not hide files");
});

test("the probe rejects a sandbox that leaves the machine's services open", async (context) => {
  requireTools(context, "bwrap", "bash");
  const closed = bwrapSandbox(findProgram("bwrap"), { overlays: false });
  const open = { ...closed, wrap: (job) => closed.wrap({ ...job, allowNetwork: true }) };
  expect([await probeWithService(closed), await probeWithService(open)]).toEqual([
    undefined,
    "it does not hide services",
  ]);
});
