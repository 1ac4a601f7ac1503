import type { Game } from '../../core/game.ts';
import { distinct, isNested, partsOf, valueAt, withValueAt } from '../../core/json-parts.ts';
import { type JsonSchema, toJsonSchema } from '../../core/message-schema.ts';
import type { Random } from '../../core/random.ts';

const MOST_DEPTH = 6;
const WORDS = ['', 'a', 'A1', '0', 'zzz', 'constructor'];

/** Actions of one kind have the same `type`, or else the same keys. */
export function kindOf(action: object): string {
  return 'type' in action ? String(action.type) : Object.keys(action).sort().join();
}

/** Makes up actions that fit a game's schema, whatever its rules say to them. */
export class OddActions {
  private readonly schema: JsonSchema;

  /** `played` are actions from any games, to be repeated and changed. */
  constructor(
    private readonly game: Game,
    private readonly played: readonly object[],
    private readonly random: Random,
  ) {
    this.schema = toJsonSchema(game.schemas.action);
  }

  /** Up to `count` different actions, many of them much like those in `near`. */
  some(count: number, near: readonly object[] = []): object[] {
    const { random, played } = this;
    const made = Array.from({ length: 2 * count }, () => {
      const models = near.length > 0 && random.chance(0.6) ? near : played;
      if (models.length === 0 || random.chance(0.3)) return this.draw(this.schema, 0);
      return random.chance(0.35) ? random.pick(models) : this.changed(random.pick(models));
    });
    const fitting = made.flatMap((action) => this.game.schemas.action.safeParse(action).data ?? []);
    return distinct(fitting).slice(0, count);
  }

  private changed(action: object): unknown {
    const { random } = this;
    const parts = partsOf(action);
    if (parts.length === 0) return action;
    const { path, value } = random.pick(parts);
    const choices = [this.draw(this.schema, 0), random.pick([...this.played.slice(-50), action])]
      .map((other) => valueAt(other, path))
      .filter((other) => other !== undefined);
    if (typeof value === 'number') choices.push(value + 1, value - 1, random.pick([-1, 0, value + 100]));
    if (typeof value === 'boolean') choices.push(!value);
    if (Array.isArray(value))
      choices.push(value.slice(1), [...value, ...value.slice(-1)], value.toReversed());
    return choices.length > 0 ? withValueAt(action, path, random.pick(choices)) : action;
  }

  private draw(schema: unknown, depth: number): unknown {
    if (!isNested(schema) || depth > MOST_DEPTH) return null;
    const { random } = this;
    const form = schema as JsonSchema;
    const inner = (part: unknown): unknown => this.draw(part, depth + 1);
    const forms = form.anyOf ?? form.oneOf;
    if (form.$ref) return inner(valueAt(this.schema, form.$ref.split('/').slice(1)));
    if ('const' in form) return form.const;
    if (form.enum) return random.pick(form.enum);
    if (forms) return this.draw(random.pick(forms), depth);
    if (form.allOf) return Object.assign({}, ...form.allOf.map(inner));
    switch (Array.isArray(form.type) ? random.pick(form.type) : form.type) {
      case 'object':
        return Object.fromEntries(
          Object.entries(form.properties ?? {})
            .filter(([key]) => form.required?.includes(key) || random.chance(0.5))
            .map(([key, part]) => [key, inner(part)]),
        );
      case 'array': {
        const length = Math.min((form.minItems ?? 0) + random.int(4), form.maxItems ?? Infinity);
        return form.prefixItems?.map(inner) ?? Array.from({ length }, () => inner(form.items));
      }
      case 'integer':
        return this.number(form);
      case 'number':
        return this.number(form) + random.pick([0, 0, 0.5]);
      case 'string':
        return random.pick(WORDS);
      case 'boolean':
        return random.chance(0.5);
      default:
        return null;
    }
  }

  /** Mostly small, as the places of a board are, and now and then at a bound. */
  private number({ minimum = -1, maximum = minimum + 1000 }: JsonSchema): number {
    const reach = this.random.pick([4, 12, 12, 100]);
    const low = Math.min(minimum, maximum);
    return this.random.chance(0.1) ? maximum : this.random.between(low, Math.min(maximum, low + reach));
  }
}
