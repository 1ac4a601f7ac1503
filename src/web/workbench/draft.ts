import { z } from 'zod';
import { readStored, readStoredJson, writeStored } from '../shell/storage.ts';
import { changed } from './changes.ts';
import { LANGUAGE_IDS } from './languages.ts';
import type { Choices } from './runs/choices.ts';
import type { Language } from './worker/messages.ts';

const DRAFT_FORMAT = 1;

/** Loose, so that what a later version has added is written back unharmed. What was never changed is absent. */
const draftSchema = z.looseObject({
  format: z.int(),
  code: z.string().optional(),
  python: z.string().optional(),
  language: z.string().optional(),
  seeds: z.string().optional(),
  seat: z.int().optional(),
  opponent: z.string().optional(),
  options: z.record(z.string(), z.string()).optional(),
  isPatient: z.boolean().optional(),
});
type Stored = z.infer<typeof draftSchema>;

const CODE_KEYS = { ts: 'code', python: 'python' } as const;

const lastSchema = z.object({ game: z.string(), language: z.string().optional() });
const lastUse = (): z.infer<typeof lastSchema> | undefined => readStoredJson('workbench', lastSchema.parse);

export const lastGame = (): string | undefined => lastUse()?.game;

export function keepLastUse(game: string, language: Language): void {
  writeStored('workbench', JSON.stringify({ format: DRAFT_FORMAT, game, language }));
}

/**
 * One game's code and choices in this tab, stored at every change. A tab follows the others until it is typed in.
 * From then on its code is its own, and whichever code another displaces goes to `putAside`.
 */
export class Draft {
  language: Language;
  choices: Partial<Choices>;
  /** False while the browser lacks the latest change. */
  isKept = true;
  private readonly key: string;
  private stored: Stored;
  private readonly typed = new Map<Language, string>();

  constructor(
    game: string,
    private readonly starterOf: (language: Language) => string,
    private readonly putAside: (language: Language, code: string) => void,
  ) {
    this.key = `workbench.${game}`;
    this.choices = this.stored = this.read();
    const { language = this.stored.code === undefined ? lastUse()?.language : 'ts' } = this.stored;
    this.language = language === 'python' ? language : 'ts';
    for (const id of LANGUAGE_IDS) {
      const typed = readStored(`${this.key}.${id}`, 'sessionStorage');
      if (typed !== null) this.typed.set(id, typed);
    }
    this.isKept = readStored(`${this.key}.unkept`, 'sessionStorage') === null;
    if (this.isKept) this.follow();
    else this.write({});
    addEventListener('storage', ({ key }) => key?.endsWith(this.key) && this.follow());
    addEventListener('beforeunload', (event) => this.isKept || event.preventDefault());
  }

  get code(): string {
    return this.codeIn(this.language);
  }

  get isStarter(): boolean {
    return this.code === this.starterOf(this.language);
  }

  /** Whether another tab has stored other code since this one was typed in. */
  get isContested(): boolean {
    return this.isKept && this.code !== this.storedCode(this.language);
  }

  codeIn(language: Language): string {
    return this.typed.get(language) ?? this.storedCode(language);
  }

  setCode(code: string): void {
    const { language, isKept, code: shown } = this;
    this.stored = this.read();
    const displaced = this.storedCode(language);
    if (isKept && displaced !== shown) this.putAside(language, displaced);
    this.setTyped(language, code);
    this.write({ [CODE_KEYS[language]]: code === this.starterOf(language) ? undefined : code });
  }

  /** Gives up this tab's code for the other's. */
  takeStoredCode(): void {
    this.setTyped(this.language, null);
    changed();
  }

  setLanguage(language: Language): void {
    this.language = language;
    this.write({ language });
  }

  choose(changes: Partial<Choices>): void {
    this.choices = { ...this.choices, ...changes };
    this.write(changes);
  }

  private follow(): void {
    this.stored = this.read();
    for (const [language, code] of this.typed)
      if (code !== this.storedCode(language)) this.putAside(language, code);
    changed();
  }

  private storedCode(language: Language): string {
    return this.stored[CODE_KEYS[language]] ?? this.starterOf(language);
  }

  private setTyped(language: Language, code: string | null): void {
    if (code === null) this.typed.delete(language);
    else this.typed.set(language, code);
    // Older code must not come back at a reload in place of the newest.
    const key = `${this.key}.${language}`;
    if (!writeStored(key, code, 'sessionStorage')) writeStored(key, null, 'sessionStorage');
  }

  private read(): Stored {
    // A damaged one is shown as it is, since the code may still be in there.
    return (
      readStoredJson(this.key, draftSchema.parse) ?? {
        format: DRAFT_FORMAT,
        code: readStored(this.key) ?? undefined,
      }
    );
  }

  /** Changes only these keys of what is stored now, and any code that an earlier write has lost. */
  private write(changes: Partial<Stored>): void {
    const unkept = this.isKept ? [] : [...this.typed].map(([language, code]) => [CODE_KEYS[language], code]);
    this.stored = { ...this.read(), ...Object.fromEntries(unkept), ...changes };
    this.isKept = writeStored(this.key, JSON.stringify(this.stored));
    writeStored(`${this.key}.unkept`, this.isKept ? null : '', 'sessionStorage');
    changed();
  }
}
