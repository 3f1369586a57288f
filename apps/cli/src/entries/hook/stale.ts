export { casesStillStanding, staleInstructions } from "@crossexamine/supervisor/internal";
