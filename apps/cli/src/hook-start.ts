import { serveStart } from "@crossexamine/hook/start";

serveStart();
