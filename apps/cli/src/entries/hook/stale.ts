export { staleInstructions } from "@crossexamine/supervisor/internal";
