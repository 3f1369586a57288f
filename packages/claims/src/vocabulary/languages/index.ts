import { chinese, japanese, korean } from "./east-asian.ts";
import { german } from "./german.ts";
import type { Language } from "./language.ts";
import { french, portuguese, spanish } from "./romance.ts";
import { russian } from "./russian.ts";

export const languages: Language[] = [chinese, japanese, korean, spanish, portuguese, french, german, russian];
