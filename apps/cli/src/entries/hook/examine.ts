import { join } from "node:path";
import { workWith } from "@crossexamine/hook/examine";

export const work = workWith([join(__filename, "../../main.js"), "examine", "--for-hook"]);
