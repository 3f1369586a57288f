export { ownName } from "@crossexamine/ecosystems";
