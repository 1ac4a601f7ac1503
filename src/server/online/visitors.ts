import { Allowance, type ServerLimits } from '../limits.ts';

type Holding = 'rooms' | 'sockets';

interface Visitor extends Record<Holding, number> {
  readonly arrivals: Allowance;
}

const LOOPBACK = /^(::1$|(::ffff:)?127\.)/;

/** What each address holds, so that one cannot use up the server. */
export class Visitors {
  private readonly visitors = new Map<string, Visitor>();

  constructor(private readonly limits: ServerLimits) {}

  /** Counts one more room or socket and gives the way to hand it back, or gives why there can be no more. */
  take(address: string, holding: Holding): (() => void) | string {
    if (LOOPBACK.test(address)) return () => {};
    const { arrivalsOfAnAddress, roomsOfAnAddress, socketsOfAnAddress } = this.limits;
    const visitor = this.visitors.get(address) ?? {
      rooms: 0,
      sockets: 0,
      arrivals: new Allowance(arrivalsOfAnAddress),
    };
    this.visitors.set(address, visitor);
    const limit = holding === 'rooms' ? roomsOfAnAddress : socketsOfAnAddress;
    if (visitor[holding] >= limit) return `Your address has its limit of ${limit} ${holding}.`;
    if (!visitor.arrivals.take()) return 'Too many requests from your address. Wait a moment.';
    visitor[holding]++;
    return () => visitor[holding]--;
  }

  forgetAbsent(): void {
    for (const [address, { rooms, sockets, arrivals }] of this.visitors) {
      if (rooms + sockets === 0 && arrivals.isWhole) this.visitors.delete(address);
    }
  }
}
