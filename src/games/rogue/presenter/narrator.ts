import { DIRECTION_NAMES, DIRECTIONS, samePoint, stepFrom } from '../../../core/grid.ts';
import { type Span, span } from '../../../core/picture.ts';
import { capitalized } from '../../../core/text.ts';
import type { ItemKind, MonsterKind } from '../content/kinds.ts';
import type { Content, RuleSet } from '../content/rule-set.ts';
import type { Actor, Options, RogueEvent } from '../schemas.ts';
import { rulesFor } from '../world/choose-rules.ts';
import { questOf, withArticle } from '../world/names.ts';

type EventOf<Type> = RogueEvent & { type: Type };

/** Puts events into words. It explains each kind of monster and item once, when it is first met. */
export class Narrator {
  private readonly rules: RuleSet;
  private readonly isKata: boolean;
  private readonly met: Set<string>;

  constructor(
    private readonly content: Content,
    options: Options,
  ) {
    this.rules = rulesFor(content, options);
    this.isKata = options.rules === 'kata';
    this.met = new Set(this.rules.hero.carries);
  }

  /** A span for each sentence. */
  tell(events: readonly RogueEvent[]): Span[] {
    return events.flatMap((event) => this.say(event, events) ?? []).filter(({ text }) => text !== '');
  }

  private say(event: RogueEvent, all: readonly RogueEvent[]): Span | Span[] | undefined {
    switch (event.type) {
      case 'arrive':
        return this.isKata ? undefined : arrival(this.content, event);
      case 'appear':
        return this.appearance(event);
      case 'move':
        return this.movement(event);
      case 'hit':
        return this.blow(event);
      case 'die':
        return this.death(event, all);
      case 'heal':
        return event.who.id === 0 ? span(`You regain ${event.amount} HP.`, 'good') : undefined;
      case 'status':
        return this.status(event);
      case 'pickup':
      case 'use':
      case 'wield':
      case 'drop':
        return this.handling(event, this.rules.items.get(event.item)!);
      case 'notice':
        return span(`${this.subject(event.who)} notices you.`);
      case 'aim':
        return span(`${this.subject(event.who)} ${this.kind(event.who).special?.warning}!`, 'lamp');
      case 'split':
        return span(`${this.subject(event.who)} splits in two.`);
      case 'summon':
        return span(`${this.subject(event.who)} raises the dead.`, 'magic');
      case 'blocked':
        return span('You cannot go that way.');
      case 'guarded': {
        const { guard, treasure } = questOf(this.content);
        return span(`The ${treasure} will not move while the ${guard} lives.`, 'lamp');
      }
      case 'level-up':
        return span(`You grow stronger: level ${event.level}.`, 'gold');
      case 'area':
        return miss(this.rules, event, all);
    }
  }

  private appearance({ who, hp }: EventOf<'appear'>): Span | Span[] {
    const kind = this.kind(who);
    if (this.isKata)
      return span(`${capitalized(withArticle(kind.name))} (${kind.glyph}) appears, with ${hp} HP.`, 'lamp');
    return this.isFirst(kind) ? [span(`You see ${withArticle(kind.name)}.`, 'lamp'), span(kind.about)] : [];
  }

  private movement({ who, from, forced }: EventOf<'move'>): Span | undefined {
    if (who.id !== 0) return;
    if (forced) return span('You are drawn back to firm ground.', 'magic');
    const direction = DIRECTIONS.find((way) => samePoint(stepFrom(from, way), who));
    return this.isKata && direction ? span(`You go ${DIRECTION_NAMES[direction]}.`) : undefined;
  }

  private blow(event: EventOf<'hit'>): Span | undefined {
    const { who, by, how, damage, hp } = event;
    if (how === 'poison' || this.isKillingBlow(event)) return;
    const victim = who.id === 0 ? 'you' : `the ${this.kind(who).name}`;
    const { agent, verb } = this.rules.harms.get(how)!;
    let deed = agent ?? 'Something hits';
    if (by && !agent) {
      const heroDeed = how === 'sneak' ? 'You catch' : 'You hit';
      deed = by.id === 0 ? heroDeed : `${this.subject(by)} ${verb ?? this.kind(by).verb}`;
    }
    const manner = how === 'sneak' ? ' off guard' : '';
    const left = this.isKata && hp > 0 ? `, leaving ${hp} HP` : '';
    return span(`${deed} ${victim}${manner} for ${damage}${left}.`, who.id === 0 ? 'danger' : 'plain');
  }

  private death({ who, how }: EventOf<'die'>, all: readonly RogueEvent[]): Span {
    if (who.id === 0) return span('You die.', 'danger');
    const { name, special } = this.kind(who);
    if (how === 'fall') return span(`The ${name} falls into the dark.`, 'good');
    if (special?.fatal) return span(`The ${name} bursts!`, 'lamp');
    const isHeros = all.some(
      (event) => event.type === 'hit' && event.who.id === who.id && this.isKillingBlow(event),
    );
    return span(isHeros ? `You kill the ${name}.` : `The ${name} dies.`, 'good');
  }

  /** Such a blow and the death are told as one, except in the kata, where every HP counts. */
  private isKillingBlow({ who, by, hp }: EventOf<'hit'>): boolean {
    return !this.isKata && hp === 0 && by?.id === 0 && who.id !== 0;
  }

  private status({ who, status, active }: EventOf<'status'>): Span | undefined {
    const { tone, wardsOff, told } = this.rules.statuses.get(status)!;
    if (who.id === 0) return told && span(active ? told.begins : told.ends, tone);
    return active && !wardsOff ? span(`${this.subject(who)} is ${status}.`, tone) : undefined;
  }

  private handling(
    { type, who }: EventOf<'pickup' | 'use' | 'wield' | 'drop'>,
    item: ItemKind,
  ): Span | Span[] {
    const thing = withArticle(item.name);
    if (who.id !== 0) {
      const verb = { pickup: 'snatches up', use: 'drinks', wield: 'wields', drop: 'drops' }[type];
      return span(`${this.subject(who)} ${verb} ${thing}.`, 'lamp');
    }
    if (type === 'wield') return span(`You wield the ${item.name}.`);
    if (type === 'use') return span(`You ${item.use?.verb} ${thing}.`);
    if (item.harmful) return span(`You step in the ${item.name}.`, 'poison');
    if (item.onTouch) return span(`You ${this.isKata ? 'drink' : 'lift'} the ${item.name}.`, 'gold');
    const found = span(
      `You pick up ${item.bundle ? `${item.bundle.count} ${item.bundle.plural}` : thing}.`,
      'gold',
    );
    return this.isFirst(item) ? [found, span(item.about)] : found;
  }

  private isFirst({ glyph }: MonsterKind | ItemKind): boolean {
    return this.met.size < this.met.add(glyph).size;
  }

  private kind({ glyph }: Actor): MonsterKind {
    return this.rules.monsters.get(glyph)!;
  }

  private subject(who: Actor): string {
    return `The ${this.kind(who).name}`;
  }
}

function miss({ harms }: RuleSet, { how }: EventOf<'area'>, all: readonly RogueEvent[]): Span | undefined {
  const hasHit = all.some((event) => event.type === 'hit' && event.how === how && event.who.id === 0);
  return harms.get(how)!.verb && !hasHit ? span(`You dodge the ${how}.`, 'good') : undefined;
}

function arrival(content: Content, { depth, fell }: EventOf<'arrive'>): Span {
  const { depths } = content.adventure.levels;
  const { name } = depths[depth - 1]!;
  if (depth > 1) return span(`You ${fell ? 'plunge' : 'go down'} to depth ${depth}: ${name}.`, 'gold');
  return span(
    `The ${questOf(content).treasure} lies ${depths.length} levels down. Exploring heals you; waiting does not.`,
    'gold',
  );
}
