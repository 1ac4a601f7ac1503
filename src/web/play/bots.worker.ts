// Holds a copy of the page's session, so that only actions cross between the threads.
import '../shell/no-eval.ts';
import { messageOf } from '../../core/errors.ts';
import { isRefusal } from '../../core/game.ts';
import { Match } from '../../referee/match.ts';
import { PERSON, Session } from '../../referee/session.ts';
import { unpackSetup } from '../../referee/setup.ts';
import { loadCatalog } from '../shell/load-catalog.ts';
import type { Answers, Question, Reply, Seating } from './bot-worker-client.ts';

async function openSession({ setup, seed, bots, gameUrls }: Seating): Promise<Session> {
  const match = new Match(unpackSetup(setup, await loadCatalog(gameUrls)), seed);
  return new Session(
    match,
    bots.map((bot) => (bot === null ? PERSON : { name: bot, bot })),
  );
}

function answer(session: Session, { actions, wants }: Question): Answers[keyof Answers] {
  const play = (action: unknown): void => {
    const step = session.act(action);
    if (isRefusal(step)) throw new Error(step.refused);
  };
  actions.forEach(play);
  if (wants === 'advice') return session.advise();
  while (!session.match.outcome) play(session.advise().action);
  return session.record(undefined, false);
}

let opened: Promise<Session>;

addEventListener('message', async ({ data: question }: MessageEvent<Question>) => {
  if (question.seating) opened = openSession(question.seating);
  let reply: Reply;
  try {
    reply = { answer: answer(await opened, question) };
  } catch (error) {
    reply = { error: messageOf(error) };
  }
  postMessage(reply);
});
