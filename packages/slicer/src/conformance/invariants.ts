import assert from "node:assert/strict";
import { flattenEvents } from "../events.ts";
import type { Turn, TurnEvent, Usage } from "../model.ts";

function assertTime(time: string | undefined): void {
  assert.ok(time === undefined || !Number.isNaN(Date.parse(time)), `"${time}" is not an ISO 8601 time.`);
}

function assertUsage(usages: Usage[] = []): void {
  for (const { input, cacheRead, cacheWrite, output, reasoning = 0 } of usages) {
    assert.ok([input, cacheRead, cacheWrite, output, reasoning].every(Number.isInteger), "Tokens are whole numbers.");
    assert.ok(reasoning <= output, "Reasoning tokens are a part of the output, so the output must include them.");
  }
}

function assertEvent(event: TurnEvent): void {
  const where = `The ${event.type} at byte ${event.position.offset}`;
  assertTime(event.at);
  if (event.type === "command") {
    const { command, output, exitCode, stopped } = event;
    assert.ok(
      typeof command === "string" && typeof output === "string",
      `${where} needs its text and output as strings.`,
    );
    assert.ok(exitCode === null || Number.isInteger(exitCode), `${where} needs a whole exit code, or null if unknown.`);
    assert.ok(!stopped || exitCode === null, `${where} was stopped, so its exit code must be null.`);
  } else if (event.type === "edit") {
    assert.ok(["applied", "failed", "unknown"].includes(event.status), `${where} has an unknown status.`);
    for (const { path, change } of event.files) {
      assert.ok(typeof path === "string" && path !== "", `${where} names a file without a path.`);
      assert.ok(["create", "update", "write", "delete"].includes(change), `${where} has an unknown kind of change.`);
    }
  } else if (event.type === "tool") {
    assert.equal(typeof event.name, "string", `${where} needs a name.`);
    assertUsage(event.subagent?.usage);
  } else {
    assert.ok(["assistant", "user", "hook", "system"].includes(event.role), `${where} has an unknown role.`);
  }
}

/** Asserts what the types promise, since a plugin in plain JavaScript has not been through a compiler. */
export function assertWellFormed(turns: Turn[]): void {
  for (const turn of turns) {
    assert.equal(
      typeof turn.prompt,
      "string",
      `The turn at byte ${turn.position.offset} needs its prompt as a string.`,
    );
    assertTime(turn.startedAt);
    assertTime(turn.endedAt);
    assertUsage(turn.usage);
    for (const name of ["model", "branch", "agentVersion"] as const) {
      assert.ok(turn[name] === undefined || typeof turn[name] === "string", `A turn's ${name} must be a string.`);
    }
    for (const event of flattenEvents(turn.events)) assertEvent(event);
  }
}
