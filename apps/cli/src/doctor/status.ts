import type { Advice } from "../install/advice.ts";

export interface StatusLine {
  /** A `warning` limits what Crossexamine can do. A `problem` is something set up that does not work. */
  status: "ok" | "warning" | "problem";
  message: string;
  remedy?: string;
}

export const ok = (message: string): StatusLine => ({ status: "ok", message });
export const warning = ({ message, remedy }: Advice): StatusLine => ({ status: "warning", message, remedy });
export const problem = ({ message, remedy }: Advice): StatusLine => ({ status: "problem", message, remedy });
