import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, MachineError, messageOf } from '../../core/errors.ts';
import { errorCode } from '../../system/file-errors.ts';

/** For how long a site that has answered before may be down, as for a restart. */
const PATIENCE_MS = 60_000;
const FIRST_PATIENCE_MS = 8000;
const RETRY_MS = 500;
const ANSWER_MS = { usual: 30_000, upload: 300_000 };
/** What a proxy says while the site is down, and the site while it is busy. */
const PASSING = [502, 503, 504];

/** A student's side of a course's routes. No message repeats the link, as it may end up in a log. */
export class CourseClient {
  private readonly base: URL;
  private readonly secret: string;
  private hasAnswered = false;

  constructor(
    link: string,
    private readonly say: (line: string) => void,
  ) {
    // Mail programs and cmd.exe escape it, and leave brackets, quotes or a full stop around it.
    const url = URL.parse(
      link
        .trim()
        .replace(/^[<'"]/, '')
        .replace(/%23/, '#')
        .replace(/%2F/gi, '/'),
    );
    const [, page, secret] = /^#\/course\/(me|teacher)\/([\w-]+)/.exec(url?.hash ?? '') ?? [];
    if (page === 'teacher') throw new InputError("--to takes a student's link, and this is the teacher's");
    if (!url || !/^https?:$/.test(url.protocol) || secret === undefined) {
      const form = 'like "https://HOST/#/course/me/SECRET"; your page shows it under "From a terminal"';
      throw new InputError(`--to takes the whole link that your teacher sent, ${form}`);
    }
    this.base = new URL('api/course/me', url);
    this.secret = secret;
  }

  /** Asks again while the site is down, so `request` must be safe to repeat. */
  async ask<Answer>(path: string, request: RequestInit = {}): Promise<Answer> {
    const headers = { ...request.headers, Authorization: `Bearer ${this.secret}` };
    let downSince: number | undefined;
    for (; ; await sleep(RETRY_MS)) {
      let cause: string;
      try {
        const signal = AbortSignal.timeout(request.body ? ANSWER_MS.upload : ANSWER_MS.usual);
        const response = await fetch(this.base + path, { ...request, headers, signal, redirect: 'manual' });
        const text = await response.text();
        const isPassing = PASSING.includes(response.status) || (response.status === 429 && !request.body);
        if (!isPassing) return this.read(response, text);
        cause = `HTTP ${response.status}`;
      } catch (error) {
        if (error instanceof InputError || error instanceof MachineError) throw error;
        cause = this.causeOf(error);
      }
      if (downSince === undefined) this.say(`The site does not answer (${cause}). Trying again.`);
      downSince ??= performance.now();
      if (performance.now() - downSince > (this.hasAnswered ? PATIENCE_MS : FIRST_PATIENCE_MS))
        throw this.noAnswer(cause, request);
    }
  }

  /** Where nothing has ever answered, the link is the likely cause. */
  private noAnswer(cause: string, { body }: RequestInit): Error {
    const lack = `no answer from ${this.base.origin} (${cause})`;
    if (!this.hasAnswered)
      return new InputError(`${lack}; check the link and your network. Nothing was handed in`);
    return new MachineError(body ? `${lack}. Your link will show whether the hand-in arrived` : lack);
  }

  private causeOf(error: unknown): string {
    const inner = error instanceof Error && error.cause ? error.cause : error;
    const cause = messageOf(inner) || (errorCode(inner) ?? 'no connection');
    if (!/certificate/i.test(cause)) return cause;
    const advice = 'NODE_EXTRA_CA_CERTS can name a file with the certificate of your school';
    throw new InputError(`cannot trust ${this.base.origin}: ${cause}; ${advice}`);
  }

  private read<Answer>({ ok, status, headers }: Response, text: string): Answer {
    const json = headers.get('Content-Type')?.includes('json') ? JSON.parse(text) : undefined;
    const said = typeof json?.error === 'string' ? json.error : undefined;
    if (!this.hasAnswered && (ok ? typeof json?.uploadBytes !== 'number' : said === undefined)) {
      const moved = URL.parse(headers.get('Location') ?? '')?.origin;
      const what = moved ? `it has moved to ${moved}` : `HTTP ${status}`;
      throw new InputError(
        `there is no Karst course at ${new URL('../..', this.base)} (${what}); check the link`,
      );
    }
    this.hasAnswered = true;
    if (ok && json) return json;
    const Owner = status === 400 || status === 401 ? InputError : MachineError;
    throw new Owner(
      said ?? (status === 413 ? 'the hand-in is too large for the proxy' : `the site answers HTTP ${status}`),
    );
  }
}
