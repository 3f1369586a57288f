export type { Session, Step, TurnView } from "./api.ts";
export { type RunningServer, type ServerOptions, startServer } from "./server.ts";
export type { Preview, Services } from "./services.ts";
