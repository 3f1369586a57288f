export { staleInstructions } from "@crossexamine/hook/jobs/stale-instructions";
