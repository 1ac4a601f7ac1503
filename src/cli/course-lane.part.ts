// The process of one kind of a course's background work.
import { once } from 'node:events';
import { type LaneNews, type LaneOrder, runLane } from '../course/ladder/work/run-lane.ts';
import { whileStoppable } from '../terminal/signals.ts';

const quit = (): void => void process.kill(process.pid, 'SIGTERM');

export async function main(): Promise<void> {
  // The channel closes however the site ends, by SIGKILL too.
  process.once('disconnect', quit);
  if (!process.connected) quit();
  const [order] = (await once(process, 'message')) as [LaneOrder];
  let sent: Promise<unknown> | undefined;
  const tell = (news: LaneNews): void => {
    sent = new Promise((done) => process.send!(news, done));
  };
  await runLane(order, tell, { stoppable: whileStoppable, quit });
  await sent;
  // After a fault, games may still be running. Their processes end with this one.
  process.exit(0);
}
