export { work } from "@crossexamine/hook/start";
