import type { Nomination } from "@crossexamine/nominator";
import { areIndependent, howToAddSeat, type Seat, SeatError, strongestSeat } from "@crossexamine/seats";

export interface PanelWish {
  /** The candidates, in order of preference. */
  seats: readonly Seat[];
  /** Up to two seats that must take part. They are never replaced. */
  named?: readonly Seat[];
  /** The seat that decides, which is never replaced. By default it is the stronger of the pair. */
  chairman?: Seat;
  /** Allows both seats to be of one model family. */
  sameFamily?: boolean;
}

export interface Panel {
  pair: [Seat, Seat];
  chairman: Seat;
  sameFamily: boolean;
  /** For each preferred seat that does not take part, the reason why. */
  passedOver: string[];
}

type Probe = (seat: Seat) => Promise<Nomination<unknown>>;

function partnerFor(first: Seat, candidates: readonly Seat[], sameFamily: boolean): Seat | undefined {
  if (!sameFamily) return candidates.find((seat) => areIndependent(first.family, seat.family));
  return candidates.find((seat) => seat !== first && first.family && seat.family === first.family) ?? first;
}

function choosePair(
  candidates: readonly Seat[],
  { named = [], sameFamily = false }: PanelWish,
): Panel["pair"] | undefined {
  const [one, other] = named;
  if (one && other) return sameFamily || areIndependent(one.family, other.family) ? [one, other] : undefined;
  for (const first of one ? [one] : candidates) {
    const partner = partnerFor(first, candidates, sameFamily);
    if (partner) return [first, partner];
  }
  return undefined;
}

function noPair(remaining: readonly Seat[], failures: string[]): SeatError {
  const described = remaining.map(({ name, family }) => `${name} is ${family ?? "of no known family"}`);
  const reasons = [...failures, ...new Set(described)].join("; ") || "no seat was found";
  const alone = remaining.length > 0 ? "; or pass --same-family for a weaker check by one family" : "";
  const unknown = remaining.find(({ family }) => !family);
  const way = unknown ? `set "family" for ${unknown.name} in your settings, ${howToAddSeat}` : howToAddSeat;
  return new SeatError(`There is no working second model family (${reasons})`, `You can ${way}${alone}.`);
}

/** If the settings hold a pair, only configured seats are used, so that questions go to no other vendor. */
function candidatesOf(wish: PanelWish): readonly Seat[] {
  const configured = wish.seats.filter(({ foundIn }) => foundIn === "settings");
  return choosePair(configured, wish) ? configured : wish.seats;
}

/** Finds two working seats of different families, and a working chairman. Throws a `SeatError` if there are none. */
export async function seatPanel(wish: PanelWish, probe: Probe): Promise<Panel> {
  const { named = [] } = wish;
  const probes = new Map<Seat, ReturnType<Probe>>();
  const passedOver: string[] = [];
  let candidates = named.length === 2 ? named : candidatesOf(wish);

  for (let pair = choosePair(candidates, wish); pair; pair = choosePair(candidates, wish)) {
    const chairman = wish.chairman ?? strongestSeat(...pair);
    const needed = [...new Set([...pair, chairman])];
    for (const seat of needed) probes.set(seat, probes.get(seat) ?? probe(seat));
    const results = await Promise.all(needed.map(async (seat) => ({ seat, result: await probes.get(seat) })));
    if (results.every(({ result }) => result?.ok)) {
      return { pair, chairman, sameFamily: !areIndependent(pair[0].family, pair[1].family), passedOver };
    }
    for (const { seat, result } of results) {
      if (!result || result.ok) continue;
      const { kind, message, remedy } = result.failure;
      const failure = `${seat.name} failed, ${kind}: ${message.replace(/\.$/, "")}`;
      if (seat === wish.chairman)
        throw new SeatError(`The chairman ${failure}`, `${remedy} Or name another with --chairman.`);
      if (named.includes(seat)) throw new SeatError(`The seat ${failure}`, `${remedy} Or name another with --seat.`);
      passedOver.push(failure);
      candidates = candidates.filter((candidate) => candidate !== seat);
    }
  }
  throw noPair(candidates, passedOver);
}
