import type { Isolation } from "@crossexamine/core";
import { quote } from "@crossexamine/ecosystems";
import { findProgram, realPathOf } from "@crossexamine/ecosystems/kit";
import { runProcess } from "@crossexamine/watchdog";
import { bwrapSandbox } from "./bwrap.ts";
import { containerSandbox } from "./container.ts";
import { copySandbox } from "./copy.ts";
import { probe, probeLimits, probeWithService } from "./probe.ts";
import type { Sandbox } from "./sandbox.ts";
import { seatbeltSandbox } from "./seatbelt.ts";

export interface SandboxWish {
  preference: "auto" | Isolation;
  /** Whether `auto` may fall back to a copy. Naming `copy` as the preference needs no such leave. */
  allowCopy: boolean;
  stateDir?: string;
  /** From the user's settings only. Without it, no container is used. */
  containerImage?: string;
}

export type SandboxChoice =
  | { available: true; sandbox: Sandbox; fallbackReason?: string }
  | { available: false; problem: string; remedy: string };

const unavailable = (problem: string, remedy: string): SandboxChoice => ({ available: false, problem, remedy });

const withoutIsolation = 'or set "sandbox": "copy" in your settings to run checks without isolation.';

function appArmorCommand(program: string): string {
  const profile = `abi <abi/4.0>, profile bwrap ${realPathOf(program)} flags=(unconfined) { userns, }`;
  return `echo ${quote(profile)} | sudo tee /etc/apparmor.d/bwrap && sudo apparmor_parser -r /etc/apparmor.d/bwrap`;
}

async function tryBwrap({ stateDir }: SandboxWish): Promise<SandboxChoice> {
  const program = findProgram("bwrap");
  if (!program)
    return unavailable("Bubblewrap is not installed.", `Install the bubblewrap package, ${withoutIsolation}`);
  let problem: string | undefined;
  for (const sharesProc of [false, true]) {
    for (const overlays of [true, false]) {
      const sandbox = bwrapSandbox(program, { overlays, sharesProc });
      problem = await probe(sandbox, stateDir);
      if (!problem) return { available: true, sandbox };
    }
    if (!problem?.includes("mount proc")) break;
  }
  const remedy = `Allow bwrap to create user namespaces, on Ubuntu 24.04 with \`${appArmorCommand(program)}\`,`;
  return unavailable(`Bubblewrap does not work here: ${problem}`, `${remedy} ${withoutIsolation}`);
}

async function trySeatbelt(): Promise<SandboxChoice> {
  if (process.platform !== "darwin") return unavailable("Seatbelt exists only on macOS.", 'Set "sandbox" to "auto".');
  // The loopback is the machine's own, so it is opened only if a trial shows that the user's services stay closed.
  const withLoopback = seatbeltSandbox({ loopback: true });
  if (!(await probeWithService(withLoopback))) return { available: true, sandbox: withLoopback };
  const sandbox = seatbeltSandbox({ loopback: false });
  const problem = await probe(sandbox);
  if (!problem) return { available: true, sandbox };
  return unavailable(`Seatbelt does not work here: ${problem}`, `Run outside any other sandbox, ${withoutIsolation}`);
}

async function tryEngine(program: string, imageName: string): Promise<SandboxChoice> {
  const ask = (...args: string[]) =>
    runProcess({ argv: [program, ...args], cwd: "/", env: process.env, limits: probeLimits });
  const image = await ask("image", "inspect", "--format={{.Id}}", "--", imageName);
  if (image.exitCode !== 0) {
    const problem = `${program} cannot find the image ${imageName}: ${image.stderr.trim().split("\n")[0]}`;
    return unavailable(problem, "Start the engine, and pull or build the image.");
  }
  const rootless = /"rootless": ?true|name=rootless/.test((await ask("info", "--format={{json .}}")).stdout);
  const sandbox = containerSandbox({ program, image: image.stdout.trim(), rootless });
  const problem = await probe(sandbox);
  if (!problem) return { available: true, sandbox };
  return unavailable(
    `${program} cannot run ${imageName}: ${problem}`,
    "Check the engine, and that the image has /bin/sh.",
  );
}

async function tryContainer({ containerImage }: SandboxWish): Promise<SandboxChoice> {
  if (!containerImage) return unavailable("No container image is named.", "Name one in your settings.");
  let refusal: SandboxChoice | undefined;
  for (const program of ["podman", "docker"].flatMap((name) => findProgram(name) ?? [])) {
    const choice = await tryEngine(program, containerImage);
    if (choice.available) return choice;
    refusal ??= choice;
  }
  return refusal ?? unavailable("Neither podman nor docker is installed.", "Install one of them.");
}

const backEnds: Record<Isolation, (wish: SandboxWish) => Promise<SandboxChoice>> = {
  bwrap: tryBwrap,
  seatbelt: trySeatbelt,
  container: tryContainer,
  copy: async () => ({ available: true, sandbox: copySandbox }),
};

/** A named back end is never exchanged for another. `auto` tries the system's own, then a container, then a copy. */
export async function chooseSandbox(wish: SandboxWish): Promise<SandboxChoice> {
  if (wish.preference !== "auto") return backEnds[wish.preference](wish);
  const native = await backEnds[process.platform === "darwin" ? "seatbelt" : "bwrap"](wish);
  const choice = native.available || !wish.containerImage ? native : await tryContainer(wish);
  if (choice.available || !wish.allowCopy) return choice;
  return {
    available: true,
    sandbox: { ...copySandbox, isLastResort: true },
    fallbackReason: `${choice.problem} ${choice.remedy}`,
  };
}
