import type { NetworkUse } from "@crossexamine/core";

/** The kernel keeps these for each network namespace, and a new one starts at zero. */
export const counterFiles = ["/proc/net/snmp", "/proc/net/snmp6"];

/** The first file has a line of names and a line of values for each protocol. The second has one pair a line. */
function parseCounters(text: string): Map<string, number> {
  const counters = new Map<string, number>();
  const headings = new Map<string, string[]>();
  for (const line of text.split("\n")) {
    const [label = "", ...fields] = line.trim().split(/\s+/);
    const names = headings.get(label);
    if (!label.endsWith(":")) counters.set(label, Number(fields[0]));
    else if (!names) headings.set(label, fields);
    else for (const [index, name] of names.entries()) counters.set(label.replace(":", name), Number(fields[index]));
  }
  return counters;
}

/** Reads the text of `counterFiles`. Undefined if it does not hold the counters. */
export function readNetworkUse(text: string): NetworkUse | undefined {
  const counters = parseCounters(text);
  if (!counters.has("TcpAttemptFails")) return undefined;
  const count = (name: string) => Math.max(0, Math.trunc(counters.get(name) || 0));
  const failed = count("TcpAttemptFails");
  // A client of `localhost` may try ::1 before 127.0.0.1. A refusal takes two packets and a connection more, so this
  // many can be such first tries: IPv6 carried nothing but refusals, and as many connections were accepted.
  const refusedOverIpv6 = count("Ip6InReceives") / 2;
  const firstTries = refusedOverIpv6 <= failed ? Math.min(Math.floor(refusedOverIpv6), count("TcpPassiveOpens")) : 0;
  return {
    refused: failed - firstTries,
    unrouted: count("IpOutNoRoutes") + count("Ip6OutNoRoutes"),
    undelivered: count("UdpNoPorts") + count("Udp6NoPorts"),
  };
}
