import type { Gate } from "@crossexamine/core";
import { oneLine } from "../text.ts";
import { type Standing, standing } from "./standing.ts";

export interface GateView extends Standing {
  name: string;
  detail?: string;
}

const standings: Record<Gate["status"], Standing> = {
  cleared: standing("cleared", "good"),
  refused: standing("refused", "bad"),
  not_observed: standing("not observed", "caution", "?"),
  not_reached: standing("not reached", "quiet"),
};

export const presentGate = ({ gate, status, detail }: Gate): GateView => ({
  ...standings[status],
  name: gate,
  detail: detail ? oneLine(detail) : undefined,
});
