import type { Action, Bot } from './karst.ts';

// Actions that fit this game, by seat: those to open with, and those to choose from afterwards.
const KNOWN: { useLegal: boolean; openings: Action[][]; actions: Action[][] } = JSON.parse('{}');

// Knows nothing of the rules. Of the actions on offer, it plays the one that it has tried least.
const bot: Bot = ({ seat }) => {
  const opening = [...KNOWN.openings[seat]];
  const tries = new Map<string, number>();
  const triesOf = (action: Action) => tries.get(JSON.stringify(action)) ?? 0;

  return ({ view }) => {
    const legal = KNOWN.useLegal ? (view as { legal?: Action[] }).legal : undefined;
    const planned = legal?.length ? undefined : opening.shift();
    if (planned) return planned;
    const choices = legal?.length ? legal : KNOWN.actions[seat];
    const action = choices.reduce((a, b) => (triesOf(b) < triesOf(a) ? b : a));
    tries.set(JSON.stringify(action), triesOf(action) + 1);
    return action;
  };
};

export default bot;
