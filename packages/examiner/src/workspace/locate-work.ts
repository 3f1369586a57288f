import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { isWithin } from "@crossexamine/core";
import { recogniseCheck } from "@crossexamine/ecosystems";
import type { Turn } from "@crossexamine/slicer";
import { findRepository, type Repository } from "@crossexamine/verifier";
import { listWorktrees } from "@crossexamine/verifier/internal";
import { actionsOf } from "../record/actions.ts";
import { realPath } from "./live-tree.ts";

/** Where the agent last edited or checked something, latest first, and then where it began. */
function placesOf(turn: Turn): string[] {
  const places = actionsOf(turn).flatMap(({ event, effect, shell }) => {
    if (event.type === "edit") return effect.writes;
    return shell && recogniseCheck(shell.step.argv) ? (shell.step.cwd ?? []) : [];
  });
  return [...new Set([...places.reverse(), ...(turn.cwd ? [turn.cwd] : [])])].filter(isAbsolute).map(realPath);
}

/**
 * The working tree of `repository` in which the turn's work was done, which may be a linked one.
 * Undefined if the turn took place somewhere else.
 */
export async function locateWork(turn: Turn, repository: Repository): Promise<Repository | undefined> {
  const places = placesOf(turn);
  if (places.length === 0) return repository;
  const hasLinked = existsSync(`${repository.commonDir}/worktrees`);
  // A linked worktree may lie inside the main one, so the deepest wins.
  const roots = (hasLinked ? await listWorktrees(repository) : [repository.root]).sort((a, b) => b.length - a.length);
  const root = places.map((place) => roots.find((candidate) => isWithin(place, candidate))).find(Boolean);
  if (root === undefined) return undefined;
  return root === repository.root ? repository : findRepository(root);
}
