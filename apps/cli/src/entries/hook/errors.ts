export { keepFault } from "@crossexamine/supervisor";
