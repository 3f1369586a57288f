export { keepError } from "@crossexamine/hook/recent-errors";
