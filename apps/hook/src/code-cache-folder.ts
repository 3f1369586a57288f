import { join } from "node:path";
import { userStateDir } from "@crossexamine/settings";

export const codeCacheFolder = (): string => join(userStateDir(process.env), "code-cache");
