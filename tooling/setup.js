import { setUp } from "./pnpm.js";

setUp(process.argv[2]);
