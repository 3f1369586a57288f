import type { Advice } from "../install/advice.ts";

export interface Finding {
  /** A `warning` limits what Crossexamine can do. A `problem` is something set up that does not work. */
  status: "ok" | "warning" | "problem";
  message: string;
  remedy?: string;
}

export const ok = (message: string): Finding => ({ status: "ok", message });
export const warning = ({ message, remedy }: Advice): Finding => ({ status: "warning", message, remedy });
export const problem = ({ message, remedy }: Advice): Finding => ({ status: "problem", message, remedy });
