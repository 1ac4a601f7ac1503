// A bot that adds every message that it gets to seen.jsonl. It answers with the actions of the replay that it is
// given, after one wrong answer on its second turn.
import { appendFileSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const [path, first = 0, stride = 1] = process.argv.slice(2);
const actions = JSON.parse(readFileSync(path, 'utf8')).actions.filter(
  (_, index) => index >= first && (index - first) % stride === 0,
);
actions.splice(1, 0, { type: 'dance' });

for await (const line of createInterface({ input: process.stdin })) {
  appendFileSync('seen.jsonl', `${line}\n`);
  const { type } = JSON.parse(line);
  if (type !== 'end') console.log(JSON.stringify(type === 'start' ? { type: 'ready' } : actions.shift()));
}
