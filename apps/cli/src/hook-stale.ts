export { staleInstructions } from "@crossexamine/hook/work/stale-instructions";
