import { findProgram } from "@crossexamine/ecosystems/kit";
import { gitRepo, requireTools, tempDir } from "@crossexamine/testkit";
import { afterEach, expect, test, vi } from "vitest";
import { chooseSandbox } from "../../src/index.ts";
import { copySandbox } from "../../src/sandbox/copy.ts";
import { probe } from "../../src/sandbox/probe.ts";
import { snapshotOf } from "../run/support.ts";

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

test("a bubblewrap that cannot run gives the cause, and a copy only where that is allowed", async () => {
  useBwrap("echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1");
  const problem = expect.stringContaining("uid map");
  const refusal = { available: false, problem, remedy: expect.stringContaining("user namespaces") };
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
