export { work } from "@crossexamine/hook/examine";
