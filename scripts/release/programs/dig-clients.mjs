// Plays Dig over the course's protocol: a match of two clients, or with "alone" both roles against a bot.
import { connect } from './socket.mjs';

const STRAIGHT = [0, 1, 2].map((y) => [y, y + 1].map((end) => [1, end]));

async function tunnel(name) {
  const client = await connect(`${name} digs`);
  client.send({ name, role: 'Tunneler' });
  for (const edges of [STRAIGHT.slice(1), STRAIGHT]) {
    await client.next((frame) => frame.canStart);
    client.send({ edges });
  }
  await client.closed;
  client.print();
}

async function detect(name, edges) {
  const client = await connect(`${name} probes`);
  client.send({ name, role: 'Detector' });
  for (const y of [0, 1, 2]) {
    await client.next((frame) => frame.round);
    client.send({ vertices: [0, 1, 2, 3].map((x) => [x, y]) });
  }
  await client.next((frame) => frame.correct_edges);
  client.send({ edges });
  await client.closed;
  client.print();
}

if (process.argv[2] === 'alone') {
  await tunnel('Ada');
  await detect('Ada', STRAIGHT);
} else {
  await tunnel('Ada');
  await detect('Bo', STRAIGHT);
  await tunnel('Bo');
  await detect('Ada', STRAIGHT.slice(1));
  const stranger = await connect('a client without a role');
  stranger.send({ name: 'Cy' });
  await stranger.closed;
  stranger.print();
}
