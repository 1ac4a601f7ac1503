/** How much of what a toolchain or the sandbox said goes into a message. */
export const COMPLAINT_LENGTH = 300;

/** Ruby begins its report with the error, and a compiler that cannot write goes on to say less. */
const TELLING = [/^\S.*:\d+:in .*\(\w+(::\w+)*\)$/, /\bRead-only file system\b/];

/** The one line of a failed bot's stderr that best says why. Most languages end with it. */
export function lastWordsOf(stderr = ''): string | undefined {
  const lines = stderr.split('\n').map((line) => line.trim());
  const telling = lines.findLast((line) => TELLING.some((pattern) => pattern.test(line)));
  return telling ?? lines.findLast((line) => line !== '');
}

const MISSING_LIBRARY =
  /No module named|Cannot find (module|package)|cannot load such file|Can't locate \S+ in @INC/;

/** Whether a bot failed at an import, which may be the student's fault or the machine's. */
export const tellsOfAMissingLibrary = (stderr = ''): boolean => MISSING_LIBRARY.test(stderr);
