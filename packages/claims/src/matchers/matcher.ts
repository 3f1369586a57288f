import type { AgentClaimKind, Claim } from "@crossexamine/core";
import type { Clause } from "../reading/clauses.ts";
import type { Statement } from "../reading/statements.ts";

/** A claim before it gets its quote. */
export type Draft = Omit<Claim, "kind" | "text" | "source"> & { kind: AgentClaimKind };

/** Reads one statement. In `clauses`, each one that the writer does not vouch for has been replaced by "…". */
export type Matcher = (clauses: Clause[], statement: Statement) => Draft[];
