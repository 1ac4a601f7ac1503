import open from 'open';

/** Opens the user's browser. Where there is none, the URL that was printed has to do. */
export async function openBrowser(url: string): Promise<void> {
  const complain = (): boolean => process.stderr.write('karst: found no browser to open the URL in\n');
  try {
    (await open(url)).on('error', complain).on('exit', (code) => code && complain());
  } catch {
    complain();
  }
}
