import { z } from 'zod';
import { PROTOCOL_VERSION } from './bot.ts';
import type { Game } from './game.ts';
import { resolveOptions } from './options.ts';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

const MESSAGES = ['start', 'ready', 'turn', 'action', 'choice', 'end'];

const refer = (name: string): JsonSchema => ({ $ref: `#/$defs/${name}` });

/** One JSON Schema that every line of a game's protocol fits. Each message and part is under `$defs`. */
export function messageSchema(game: Game): JsonSchema {
  return {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    title: `${game.title}: messages of the Karst bot protocol, version ${PROTOCOL_VERSION}`,
    anyOf: MESSAGES.map(refer),
    $defs: messageDefinitions(game),
  };
}

export function messageDefinitions(game: Game): Record<string, JsonSchema> {
  const { view, action, event } = game.schemas;
  const seats = game.seats.map(({ name }, index) => `${index} is ${name}`).join(', ');
  return {
    start: message('start', {
      protocol: { const: PROTOCOL_VERSION },
      game: { const: game.id },
      rulesVersion: { type: 'integer', description: 'which version of the rules is played' },
      seat: { type: 'integer', description: seats },
      options: refer('options'),
      botSeed: { type: 'integer', description: "32 bits for the bot's own random numbers" },
      params: {
        type: 'object',
        additionalProperties: { type: ['string', 'number', 'boolean', 'null'] },
        description: "the bot's own settings, from --param KEY=VALUE",
      },
    }),
    ready: message(
      'ready',
      {},
      {
        reusable: { type: 'boolean', description: 'whether another game may follow' },
        observations: {
          type: 'integer',
          description: 'asks for the observations of this version in each turn',
        },
      },
    ),
    turn: message(
      'turn',
      {
        view: refer('view'),
        lastAction: {
          anyOf: [refer('action'), { type: 'null' }],
          description: "this seat's last accepted action",
        },
        events: { type: 'array', items: refer('event'), description: 'what has happened since then' },
        timeLeftMs: { anyOf: [{ type: 'number' }, { type: 'null' }], description: 'null for no limit' },
      },
      {
        error: { type: 'string', description: 'why the last answer was refused' },
        ...(game.encoding && {
          observation: {
            type: 'array',
            items: { type: 'number' },
            description: 'if the bot asked for it in "ready"',
          },
          mask: {
            type: 'array',
            items: { type: 'integer' },
            description: 'likewise: 1 for each choice that can be made',
          },
        }),
      },
    ),
    choice: {
      type: 'object',
      properties: {
        choice: { type: 'integer', description: 'in place of an action, from a bot that gets observations' },
      },
      required: ['choice'],
    },
    end: message(
      'end',
      { score: { type: 'number' } },
      {
        ending: { type: 'string' },
        view: refer('view'),
        lastAction: { anyOf: [refer('action'), { type: 'null' }] },
        events: {
          type: 'array',
          items: refer('event'),
          description: "what has happened since the seat's last turn",
        },
      },
    ),
    options: optionsAsTold(game),
    view: toJsonSchema(view),
    action: toJsonSchema(action),
    event: toJsonSchema(event),
  };
}

function message(
  type: string,
  required: Record<string, JsonSchema>,
  optional: Record<string, JsonSchema> = {},
): JsonSchema {
  return {
    type: 'object',
    properties: { type: { const: type }, ...required, ...optional },
    required: ['type', ...Object.keys(required)],
  };
}

/** Players are told every option, and a map may settle one outside the range that can be asked for. */
function optionsAsTold(game: Game): JsonSchema {
  const told = game.start(resolveOptions(game), 0n).options;
  return { ...toJsonSchema(game.schemas.options, () => false), required: Object.keys(told) };
}

export function toJsonSchema(
  schema: z.ZodType,
  keepsBound = (bound: number): boolean => Math.abs(bound) < Number.MAX_SAFE_INTEGER,
): JsonSchema {
  const { $schema: _, ...converted } = z.toJSONSchema(schema, {
    io: 'input',
    override({ jsonSchema }): void {
      // Both sides ignore unknown keys.
      if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
      for (const bound of ['minimum', 'maximum'] as const) {
        if (!keepsBound(jsonSchema[bound] ?? 0)) delete jsonSchema[bound];
      }
    },
  });
  return converted;
}
