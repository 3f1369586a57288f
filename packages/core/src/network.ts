import * as z from "zod/mini";

/** What a run tried to reach and could not, as the kernel counted it in the run's own network namespace. */
export const NetworkUse = z.object({
  /** Connections to a loopback port on which nothing listened. A try at `::1` that `127.0.0.1` then took is not one. */
  refused: z.int(),
  /** Connections and datagrams to other hosts. */
  unrouted: z.int(),
  /** Datagrams to a loopback port on which nothing listened, such as questions to a local resolver. */
  undelivered: z.int(),
});
export type NetworkUse = z.infer<typeof NetworkUse>;

/** Whether a run tried to reach a service or a host that it could not. Undefined if that was not observed. */
export const missedNetwork = ({ network }: { network?: NetworkUse }): boolean | undefined =>
  network && network.refused + network.unrouted + network.undelivered > 0;
