import type { Bot } from './karst.ts';

// Explores the rooms that must be safe, and shoots whenever it smells the guard.
const bot: Bot = () => {
  const safe = new Set<number>();
  const tries = new Map<number, number>();
  const triesOf = (room: number) => tries.get(room) ?? 0;
  const leastTried = (rooms: number[]) => rooms.reduce((a, b) => (triesOf(b) < triesOf(a) ? b : a));

  return ({ view }) => {
    safe.add(view.room);
    tries.set(view.room, triesOf(view.room) + 1);

    if (view.senses.includes('guard')) {
      const room = leastTried(view.exits);
      tries.set(room, triesOf(room) + 1);
      return { type: 'shoot', room };
    }
    if (view.senses.length === 0) for (const room of view.exits) safe.add(room);
    const safeExits = view.exits.filter((room) => safe.has(room));
    return { type: 'move', room: leastTried(safeExits.length > 0 ? safeExits : view.exits) };
  };
};

export default bot;
