import type { VNode } from 'preact';
import type { Game } from '../../core/game.ts';
import { describeOptions, type OptionFacts, type OptionValues, parseOptions } from '../../core/options.ts';
import { capitalized } from '../../core/text.ts';
import { Select, TextField } from '../shell/forms.tsx';
import { labelOf } from '../shell/words.ts';
import { printSetting } from './game-choice.ts';
import './play.css';

/** What is typed for each option. Empty or absent leaves the default. */
export type OptionTexts = Readonly<Record<string, string>>;

export function textsOf(settings: OptionValues): OptionTexts {
  return Object.fromEntries(Object.entries(settings).map(([name, value]) => [name, printSetting(value)]));
}

export function settingsOf(game: Game, texts: OptionTexts): OptionValues {
  const typed = Object.entries(texts).filter(([, text]) => text.trim() !== '');
  return parseOptions(
    game,
    typed.map((pair) => pair.join('=')),
  );
}

interface OptionFieldsProps {
  readonly game: Game;
  readonly texts: OptionTexts;
  /** Defaults other than the game's own, such as `optionsForPeople(game, {})`. */
  readonly defaults?: OptionValues;
  onChange(texts: OptionTexts): void;
}

export function OptionFields({ game, texts, defaults = {}, onChange }: OptionFieldsProps): VNode {
  return (
    <div class="fields">
      {describeOptions(game)
        .filter(({ type }) => type !== 'other')
        .map((option) => (
          <OptionField
            key={option.name}
            option={option.name in defaults ? { ...option, default: defaults[option.name] } : option}
            text={texts[option.name] ?? ''}
            onChange={(text) => onChange({ ...texts, [option.name]: text })}
          />
        ))}
    </div>
  );
}

interface OptionFieldProps {
  readonly option: OptionFacts;
  readonly text: string;
  onChange(text: string): void;
}

function OptionField({ option, text, onChange }: OptionFieldProps): VNode {
  const { name, title, description, type, min, max } = option;
  const usual = option.default === undefined ? 'automatic' : printSetting(option.default);
  const range = min !== undefined && max !== undefined ? ` (${min} to ${max})` : '';
  const shared = {
    label: title ? `${title} (${name})` : labelOf(name),
    note: `${capitalized(description)}${range}`,
  };
  const listed = type === 'boolean' ? ['true', 'false'] : option.choices;
  if (listed) {
    const choices = [...new Set([usual, ...listed])].map((choice) => ({
      value: choice === usual ? '' : choice,
      label: { true: 'yes', false: 'no' }[choice] ?? choice,
    }));
    return <Select {...shared} choices={choices} value={text} onChange={onChange} />;
  }
  const input = { placeholder: usual, inputMode: type === 'string' || option.nullable ? 'text' : 'decimal' };
  return <TextField {...shared} input={input} value={text} onChange={onChange} />;
}
