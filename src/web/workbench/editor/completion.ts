// What may follow at the cursor, by the game's schemas. It reads the text with patterns, since code that is being
// typed seldom parses.
import type { JsonSchema } from '../../../core/message-schema.ts';
import type { Language } from '../worker/messages.ts';

interface Suggestion {
  readonly label: string;
  /** What to put in, if not the label. */
  readonly text?: string;
  readonly type?: string;
  readonly about?: string;
}

interface Suggestions {
  /** How many characters before the cursor are to be replaced. */
  readonly typed: number;
  readonly options: readonly Suggestion[];
}

/** A name with the steps that follow it: `.hero`, `["hero"]`, `.get("hero")` and `[0]`. */
const STEP = String.raw`!?\??\.get\(["']\w+["']\)|!?\??\.\w+|!?\[[^\[\]\n]*\]`;
const PATH = String.raw`(?<![\w$.])[\w$]+(?:${STEP})*`;
const QUOTE = `["']\\w*$`;

const pattern = (source: string, flags = ''): RegExp => new RegExp(source, flags);
const MEMBER = pattern(String.raw`(${PATH})!?\??\.\w*$`);
const KEY = pattern(String.raw`(${PATH})(?:\[|\.get\()(["']?)\w*$`);
const COMPARED = pattern(String.raw`(${PATH})\s*[=!]==?\s*${QUOTE}`);
const INCLUDED = pattern(String.raw`(${PATH})\??\.includes\(${QUOTE}`);
const ENTRY_VALUE = pattern(String.raw`[{,]\s*["']?(\w+)["']?\s*:\s*${QUOTE}`);
const ENTRY_KEY = /[{,]\s*(["']?)\w*$/;
const GIVEN_KEY = /[{,]\s*["']?([^\s"':,]+)["']?\s*(?=[:,])/g;
const SEARCHED = pattern(String.raw`^\w*["']\s+(?:not\s+)?in\s+(${PATH})`);

/** Only so much of the line is read, so that a very long one does not stall the typing. */
const REACH = 300;
const MOST_ALIASES = 6;

const TYPE_WORDS: Readonly<Record<Language, Readonly<Record<string, string>>>> = {
  ts: { integer: 'number' },
  python: {
    integer: 'int',
    number: 'float',
    string: 'str',
    boolean: 'bool',
    array: 'list',
    object: 'dict',
    null: 'None',
  },
};

export class Completer {
  /** Every form that a name has anywhere in the messages. */
  private readonly byName = new Map<string, JsonSchema[]>();

  /** From `messageDefinitions`. */
  constructor(
    private readonly definitions: Readonly<Record<string, JsonSchema>>,
    private readonly language: Language,
  ) {
    const seen = new Set<JsonSchema>();
    const gather = (forms: readonly JsonSchema[]): void => {
      const fresh = forms.filter((form) => !seen.has(form) && seen.add(form));
      if (fresh.length === 0) return;
      for (const [name, own] of this.membersOf(fresh)) {
        this.byName.set(name, [...(this.byName.get(name) ?? []), ...own]);
        gather(own);
      }
      gather(this.itemsOf(fresh));
    };
    gather([...this.named('start'), ...this.named('view'), ...this.named('event')]);
    for (const name of ['start', 'turn', 'view', 'event']) this.byName.set(name, this.named(name));
    for (const [name, forms] of this.membersOf(this.named('turn')))
      if (!this.byName.has(name)) this.byName.set(name, forms);
  }

  /** `code` is the whole file, and `at` the cursor's place in it. */
  suggest(code: string, at: number): Suggestions | undefined {
    const [before, after] = [code.slice(Math.max(0, at - REACH), at), code.slice(at, at + REACH)];
    const formsAt = (path = ''): JsonSchema[] => this.resolve(path, code, at, MOST_ALIASES);
    const isPython = this.language === 'python';
    const [member, key, compared, included] = [MEMBER, KEY, COMPARED, INCLUDED].map((one) =>
      one.exec(before),
    );
    const searched = /["']\w*$/.test(before) && SEARCHED.exec(after);

    let options: Suggestion[];
    if (member) options = isPython ? [] : this.names(formsAt(member[1]));
    else if (key) options = key[2] || isPython ? this.names(formsAt(key[1]), !key[2]) : [];
    else if (compared) options = this.values(formsAt(compared[1]));
    else if (included) options = this.values(this.itemsOf(formsAt(included[1])));
    else if (searched)
      options = [...this.values(this.itemsOf(formsAt(searched[1]))), ...this.names(formsAt(searched[1]))];
    else options = this.inBraces(before, after, formsAt);
    return options.length > 0 ? { typed: /\w*$/.exec(before)![0].length, options } : undefined;
  }

  /** The keys and values of an action, or the names that a TypeScript pattern takes apart. */
  private inBraces(before: string, after: string, formsAt: (path: string) => JsonSchema[]): Suggestion[] {
    let flat = before;
    for (let last = ''; last !== flat; )
      [last, flat] = [flat, flat.replace(/\{[^{}]*\}|\[[^[\]]*\]|\([^()]*\)/g, '_')];
    const [, lead = '', inside = ''] = /([^\n]*)(\{[^{[(;]*)$/.exec(flat) ?? [];
    const type = /\btype["']?\s*:\s*["'](\w+)["']/.exec(inside)?.[1];
    const actions = this.named('action').filter(
      (form) =>
        !type || this.values(this.membersOf([form]).get('type') ?? []).some(({ label }) => label === type),
    );
    const value = ENTRY_VALUE.exec(inside);
    if (value) return this.values(this.membersOf(actions).get(value[1]!) ?? []);
    const [key, quote = ''] = ENTRY_KEY.exec(inside) ?? [];
    if (key === undefined) return [];

    const source = pattern(String.raw`^[^{}]*\}\s*=\s*(${PATH})`).exec(after)?.[1];
    const takenApart =
      source ?? (/^[^{}]*\}[^{}()]*\)\s*=>/.test(after) && /\breturn\b/.test(lead) ? 'turn' : '');
    const isAction = type !== undefined || /\breturn\s*$|\bif\b.*\belse\s*$|[?:]\s*$/.test(lead);
    const forms = takenApart ? formsAt(takenApart) : isAction ? actions : [];
    const given = Array.from(inside.matchAll(GIVEN_KEY), ([, name]) => name);
    const isNew = ({ label }: Suggestion): boolean => !given.includes(label);
    const names = this.names(forms, this.language === 'python' && !quote).filter(isNew);
    return takenApart || type ? names : names.filter(({ label }) => label === 'type');
  }

  /** What a path may be. Its first name is looked for in the code before `at`, and then in the messages. */
  private resolve(path: string, code: string, at: number, aliases: number): JsonSchema[] {
    const [root = ''] = /^(?:(?:self|this)\.)?[\w$]+/.exec(path) ?? [];
    const name = root.replace(/[.$]/g, '\\$&');
    const follow = (source: string, flags: string, from = code.slice(0, at)): JsonSchema[] => {
      const found = aliases > 0 ? [...from.matchAll(pattern(source, flags))].at(-1) : undefined;
      return found ? this.resolve(found[1]!, code, found.index, aliases - 1) : [];
    };
    // In a Python comprehension the name is used before it is given.
    const line = code.slice(0, at) + code.slice(at).split('\n', 1)[0];
    const meanings = [
      () => this.itemsOf(follow(String.raw`(?<![\w$.])${name}\s+(?:of|in)\s+(${PATH})`, 'g', line)),
      () => this.itemsOf(follow(String.raw`(${PATH})\??\.\w+\(\(?${name}\b[^=\n]*=>`, 'g')),
      () => this.itemsOf(follow(String.raw`(${PATH}),\s*key=lambda ${name}\b`, 'g')),
      () => follow(String.raw`(?<![\w$.])${name}\s*=\s*(${PATH})!?;?\s*$`, 'gm'),
      () => this.byName.get(root.split('.').at(-1)!) ?? [],
      () =>
        pattern(String.raw`def turn\(self,\s*${name}\b|return \(?${name}\b[^=\n{]*=>`).test(code)
          ? this.named('turn')
          : [],
      () =>
        pattern(String.raw`def __init__\(self,\s*${name}\b|: Bot = \(?${name}\b`).test(code)
          ? this.named('start')
          : [],
    ];
    let forms = meanings.reduce<JsonSchema[]>((found, next) => (found.length > 0 ? found : next()), []);
    for (const [step] of path.slice(root.length).matchAll(pattern(STEP, 'g'))) {
      const key = /["'](\w+)["']|^!?\??\.(\w+)/.exec(step.replace('.get(', '('))?.slice(1).find(Boolean);
      forms = key ? (this.membersOf(forms).get(key) ?? []) : this.itemsOf(forms);
    }
    return forms;
  }

  private names(forms: readonly JsonSchema[], inQuotes = false): Suggestion[] {
    return [...this.membersOf(forms)].map(([label, own]) => ({
      label,
      text: inQuotes ? `"${label}"` : undefined,
      type: [
        ...new Set(
          own.flatMap(({ type = [] }) => type).map((type) => TYPE_WORDS[this.language][type] ?? type),
        ),
      ].join(' or '),
      about: forms
        .map(({ properties }) => (properties?.[label] as JsonSchema | undefined)?.description)
        .find(Boolean),
    }));
  }

  private values(forms: readonly JsonSchema[]): Suggestion[] {
    const values = forms.flatMap((form) => form.enum ?? [form.const]);
    return [...new Set(values)].flatMap((label) => (typeof label === 'string' ? { label } : []));
  }

  private membersOf(forms: readonly JsonSchema[]): Map<string, JsonSchema[]> {
    const members = new Map<string, JsonSchema[]>();
    for (const [name, schema] of forms.flatMap(({ properties = {} }) => Object.entries(properties)))
      members.set(name, [...(members.get(name) ?? []), ...this.formsOf(schema)]);
    return members;
  }

  private itemsOf(forms: readonly JsonSchema[]): JsonSchema[] {
    return forms.flatMap(({ items = [], additionalProperties = [] }) =>
      [items, additionalProperties].flat().flatMap((item) => this.formsOf(item)),
    );
  }

  private named(name: string): JsonSchema[] {
    return this.formsOf(this.definitions[name]);
  }

  /** With references followed and unions taken apart. */
  private formsOf(schema: JsonSchema | boolean | undefined): JsonSchema[] {
    if (typeof schema !== 'object') return [];
    if (schema.$ref) return this.named(schema.$ref.split('/').at(-1)!);
    const parts = schema.anyOf ?? schema.oneOf ?? schema.allOf;
    return parts ? parts.flatMap((part) => this.formsOf(part)) : [schema];
  }
}
