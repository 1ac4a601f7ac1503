// Plays Race online, and prints each socket's frames without what follows from the drawn seed.
import { connect } from './socket.mjs';

const [ADA, BO] = ['a', 'b'].map((letter) => letter.repeat(22));
const is = (type) => (frame) => frame.type === type;

/** Keys and types, with the values left out. */
function shapeOf(value) {
  if (Array.isArray(value)) return 'array';
  if (value === null || typeof value !== 'object') return typeof value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, shapeOf(inner)]));
}

function withoutSeed(frame) {
  if (frame.sight) return { ...frame, sight: shapeOf(frame.sight) };
  if (!frame.replay) return frame;
  const { seed, checksum } = frame.replay;
  return { ...frame, replay: { ...frame.replay, seed: shapeOf(seed), checksum: shapeOf(checksum) } };
}

const response = await fetch(`http://127.0.0.1:${process.env.PORT}/api/rooms`, {
  method: 'POST',
  headers: { 'Content-Type': 'application/json' },
  body: JSON.stringify({ game: 'race', name: 'Ada', token: ADA, options: { height: 21, width: 21 } }),
});
const keys = await response.json();
console.log(response.status, JSON.stringify(shapeOf(keys)));
const { room, invitation } = keys;

async function join(name, fields, awaited) {
  const client = await connect(name, '/api/play');
  client.send({ type: 'join', room, ...fields });
  await client.next(is(awaited));
  return client;
}

const ada = await join('Ada', { token: ADA }, 'room');
const bo = await join('Bo', { token: BO, claim: { invitation, name: 'Bo <b>' } }, 'sight');
const watcher = await join('a spectator', {}, 'sight');
const everyone = [ada, bo, watcher];
const allGet = (fits) => Promise.all(everyone.map((client) => client.next(fits)));

ada.send({ type: 'move', round: 0, turn: 0, action: { type: 'dance' } });
await ada.next(is('refused'));
for (const [turn, player] of [ada, bo].entries()) {
  player.send({ type: 'move', round: 0, turn, action: { type: 'move', dir: 'N' } });
  await allGet((frame) => frame.type === 'sight' && frame.turn === turn + 1);
}
bo.send({ type: 'resign', round: 0 });
await allGet(is('end'));
ada.send({ type: 'again', round: 0 });
await allGet((frame) => frame.type === 'room' && frame.players[0].wantsAgain);
bo.send({ type: 'again', round: 0 });
await allGet(is('sight'));
for (const client of everyone) client.print(withoutSeed);
for (const client of everyone) client.close();

for (const frame of ['junk', { type: 'join', room: 'x'.repeat(22) }, { type: 'resign', round: 0 }]) {
  const client = await connect(`a client that sends ${JSON.stringify(frame)}`, '/api/play');
  client.send(frame);
  await client.closed;
  client.print();
}
