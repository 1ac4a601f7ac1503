import type { Random } from '../../../../../core/random.ts';
import type { DetectorView, Dig, Edge, Vertex } from '../../../schemas.ts';
import { isOnGrid, MIRRORS } from '../../../world/edges.ts';
import books from './books.json' with { type: 'json' };
import { type Book, type Choice, choicesOf, meanProbes, type Plan } from './plan.ts';
import { type Group, TunnelList } from './tunnel-list.ts';

/** By `n,k,p`. `npm run dig-book` writes them. */
const BOOKS = books as unknown as Readonly<Record<string, Book>>;
const opened = new Map<string, OpenBook>();

export function bookFor({ n, k, p }: Dig['options']): OpenBook | undefined {
  const setting = String([n, k, p]);
  if (BOOKS[setting] && !opened.has(setting))
    opened.set(setting, new OpenBook(BOOKS[setting], new TunnelList(n, k)));
  return opened.get(setting);
}

/** A book in play. */
export class OpenBook {
  private costs: number[] | undefined;

  constructor(
    readonly book: Book,
    readonly list: TunnelList,
  ) {}

  /** The probes of this round, if the earlier ones are the book's. */
  probes(view: DetectorView, random: Random): Vertex[] | undefined {
    const { list } = this;
    if (!view.probed.every((point) => isOnGrid(point, list.n))) return undefined;
    const options = MIRRORS.flatMap((mirror) => {
      const vertexOf = (point: Vertex): number => list.mirrored(list.streets.vertexAt(point), mirror);
      const found = view.found.map((edge) => edge.map(vertexOf));
      return this.choicesAfter(
        this.book.detector,
        list.all,
        view.round - 1,
        view.probed.map(vertexOf),
        found,
      ).map(([share, probes]): [Vertex[], number] => [
        probes.map((probe) => list.streets.pointOf(list.mirrored(probe, mirror))),
        share,
      ]);
    });
    return options.length > 0 ? random.weighted(options) : undefined;
  }

  dig(random: Random): Edge[] {
    const { list, book } = this;
    return list.edgesOf(random.weighted(list.all.map((tunnel) => [tunnel, book.tunneler[tunnel]!])));
  }

  /** The exact mean of the probes that the Detector spends on a legal tunnel. */
  costOf(edges: readonly Edge[]): number {
    const { list } = this;
    const found = edges.map((edge) => edge.map((point) => list.streets.vertexAt(point)));
    this.costs ??= meanProbes(list, this.book.detector);
    return this.costs[list.fitting(list.all, list.vertices, found)[0]!]!;
  }

  /** The choices after each way in which so many rounds could have probed just these vertices, by their chances. */
  private choicesAfter(
    plan: Plan,
    group: Group,
    rounds: number,
    probed: readonly number[],
    found: readonly (readonly number[])[],
  ): Choice[] {
    const { list } = this;
    if (rounds === 0) return probed.length === 0 ? choicesOf(list, plan, group) : [];
    return choicesOf(list, plan, group).flatMap(([chance, probes, next]) => {
      if (!probes.every((probe) => probed.includes(probe))) return [];
      const part = list.fitting(group, probes, found);
      const index = list.split(group, probes).findIndex(([first]) => first === part[0]);
      const rest = probed.filter((probe) => !probes.includes(probe));
      return this.choicesAfter(next?.[index] ?? [], part, rounds - 1, rest, found).map(
        ([share, later]): Choice => [chance * share, later],
      );
    });
  }
}
