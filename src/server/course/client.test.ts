import { once } from 'node:events';
import { createServer } from 'node:http';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { damaged, expectToSurviveDamage } from '../../../test/support/damage.ts';
import { InputError } from '../../core/errors.ts';
import { CourseClient } from './client.ts';

test('a damaged link is taken or refused in a line, which never repeats it', () => {
  const secret = 'abcdefghijklmnopqrstuv';
  expectToSurviveDamage(`<http://localhost:8080/karst/%23/course/me/${secret}>.`, (link) => {
    try {
      new CourseClient(link, () => {});
    } catch (error) {
      expect(error.message).not.toContain(secret.slice(0, 6));
      throw error;
    }
  });
});

test("a site's damaged first answer is asked for again, or is said to be no course's", async () => {
  const whole = '{"name": "Ada", "uploadBytes": 1048576}';
  const texts = fc.sample(damaged(whole), 20);
  const unsent = new Map(texts.map((text, index) => [`Bearer ${index}`, text]));
  const server = createServer(({ headers: { authorization } }, response) => {
    response.setHeader('Content-Type', 'application/json').end(unsent.get(authorization) ?? whole);
    unsent.delete(authorization);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const link = `http://127.0.0.1:${server.address().port}/#/course/me/`;
  const answers = await Promise.allSettled(
    texts.map((_, index) => new CourseClient(link + index, () => {}).ask('')),
  );
  for (const { value, reason } of answers) {
    if (value) expect(value.uploadBytes).toBeTypeOf('number');
    else
      expect([reason.constructor, reason.message]).toEqual([
        InputError,
        expect.stringContaining('no Karst course'),
      ]);
  }
  expect(new Set(answers.map(({ status }) => status)).size).toBe(2);
});
