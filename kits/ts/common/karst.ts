// The messages of the game. Karst runs bot.ts itself, and speaks the protocol for it.

/** Called once for each game. The function that it returns is called once for each turn. */
export type Bot = (start: Start) => (turn: Turn) => Action | Promise<Action>;
