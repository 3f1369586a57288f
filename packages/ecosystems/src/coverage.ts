// What a successful check has shown. It is an entry of its own, so that only those who ask pay for loading it.
export { callsOf, mayCheckLanguage } from "./coverage/calls.ts";
export * from "./coverage/covered.ts";
