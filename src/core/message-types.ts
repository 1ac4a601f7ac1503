import type { Game } from './game.ts';
import { type JsonSchema, messageDefinitions, toJsonSchema } from './message-schema.ts';

const LINE_WIDTH = 80;

/** The definitions that a bot meets. The event is not `Event`, which the DOM has taken. */
const TYPE_NAMES: Readonly<Record<string, string>> = {
  start: 'Start',
  turn: 'Turn',
  options: 'Options',
  view: 'View',
  action: 'Action',
  event: 'GameEvent',
};

/** A game's messages as TypeScript declarations. */
export function messageTypes(game: Game): string {
  const definitions = messageDefinitions(game);
  return Object.entries(TYPE_NAMES)
    .map(([key, name]) => `export type ${name} = ${typeOf(definitions[key]!)};\n`.replaceAll(' \n', '\n'))
    .join('\n');
}

export function actionType(game: Pick<Game, 'schemas'>): string {
  return typeOf(toJsonSchema(game.schemas.action));
}

function typeOf(schema: JsonSchema | boolean | undefined): string {
  if (typeof schema !== 'object') return schema === false ? 'never' : 'unknown';
  if (schema.not) return 'never';
  if (schema.$ref) return TYPE_NAMES[schema.$ref.split('/').at(-1)!] ?? 'unknown';
  const values = 'const' in schema ? [schema.const] : schema.enum;
  if (values) return union(values.map((value) => JSON.stringify(value)));
  const forms = schema.anyOf ?? schema.oneOf;
  if (forms) return union(forms.map(typeOf));
  if (schema.allOf) return schema.allOf.map((part) => `(${typeOf(part)})`).join(' & ');
  if (Array.isArray(schema.type)) return union(schema.type.map((type) => typeOf({ ...schema, type })));
  if (schema.type === 'array') return arrayOf(schema);
  if (schema.type === 'object') return objectOf(schema);
  return schema.type === 'integer' ? 'number' : (schema.type ?? 'unknown');
}

function union(types: readonly string[]): string {
  const line = types.join(' | ');
  return fits(line) ? line : types.map((type) => `\n  | ${indent(indent(type))}`).join('');
}

function arrayOf({ prefixItems, items }: JsonSchema): string {
  if (prefixItems) return `[${prefixItems.map(typeOf).join(', ')}]`;
  const item = typeOf(items as JsonSchema | undefined);
  return /^(\w+|\[.*\])$/.test(item) ? `${item}[]` : `Array<${item}>`;
}

function objectOf({ properties, required = [], additionalProperties }: JsonSchema): string {
  const entries = Object.entries(properties ?? {});
  if (entries.length === 0) return `Record<string, ${typeOf(additionalProperties ?? false)}>`;
  const members = entries.map(([key, schema]) => {
    const description = typeof schema === 'object' && schema.description?.replace(/\s+/g, ' ');
    const comment = description ? `/** ${description.replaceAll('*/', '* /')} */\n` : '';
    const name = /^[a-z_$][\w$]*$/i.test(key) ? key : JSON.stringify(key);
    return `${comment}${name}${required.includes(key) ? '' : '?'}: ${typeOf(schema)}`;
  });
  const line = `{ ${members.join('; ')} }`;
  return fits(line) ? line : `{${indent(members.map((member) => `\n${member};`).join(''))}\n}`;
}

function fits(line: string): boolean {
  return line.length <= LINE_WIDTH && !line.includes('\n');
}

function indent(text: string): string {
  return text.replaceAll('\n', '\n  ');
}
