export { keepAndTell, keepFault, listenForLateBreak, noteEdit } from "@crossexamine/supervisor";
