import { InputError } from "@crossexamine/core";
import { locateWork } from "@crossexamine/examiner";
import type { Turn } from "@crossexamine/slicer";
import { findRepository, type Repository } from "@crossexamine/verifier";

/** The working tree that the claims are about. By the stop, the agent may have left it or entered a linked one. */
export async function findWorkplace(cwd: string, turn?: Turn): Promise<Repository> {
  for (const folder of new Set([cwd, turn?.cwd ?? cwd])) {
    const repository = await findRepository(folder);
    const workplace = repository && turn ? await locateWork(turn, repository) : repository;
    if (workplace) return workplace;
  }
  throw new InputError(
    `The work in ${turn?.cwd ?? cwd} is not in a git repository, so its claims went unchecked.`,
    "Start the agent inside one, or run `git init` there.",
  );
}
