import { program } from "../../tooling/tsup.library.js";

export default { ...program, clean: true };
