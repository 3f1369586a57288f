export { parseShard } from "../shards/index.ts";
export { mergeAudits } from "./merge-audits.ts";
export { type AuditRequest, runAudit } from "./run-audit.ts";
export type { Audit } from "./summary.ts";
