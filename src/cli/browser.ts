import open from 'open';
import { notify } from '../system/notify.ts';

/** Opens the user's browser. Where there is none, the URL that was printed has to do. */
export async function openBrowser(url: string): Promise<void> {
  const complain = (): void => notify('karst: found no browser to open the URL in');
  try {
    (await open(url)).on('error', complain).on('exit', (code) => code && complain());
  } catch {
    complain();
  }
}
