import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Live, Session } from "../../src/api.ts";

export const World = createContext<(Live & { session: Session }) | undefined>(undefined);

/** The server's state, kept current. */
export function useWorld(): Live & { session: Session } {
  const world = useContext(World);
  if (!world) throw new Error("A page was drawn before the server had answered");
  return world;
}
