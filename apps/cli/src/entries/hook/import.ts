export { importFile } from "@crossexamine/supervisor/internal";
