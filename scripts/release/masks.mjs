// What differs between two runs of one Karst. Paths and ports are masked as they are recorded.

const CSV_CELL = '(?:"(?:[^"]|"")*"|[^,"\\n]*),';

/** Each is a pattern and what takes its place, in the parts whose name or text matches `within`. */
const MASKS = [
  // The package's own version.
  { pattern: /\b0\.[12]\.0\b/g, as: '<version>' },
  { pattern: /(?<="ms": ?)[\d.]+/g, as: '0' },
  {
    pattern: new RegExp(`(?<=^(?:${CSV_CELL}){7})[\\d.]+`, 'gm'),
    as: '0',
    within: /^seed,seat,bot,status,score,turns,ending,ms/m,
  },
  // The first turn has the whole clock, which is no measured time.
  { pattern: /(?<="timeLeftMs":)(?<!"lastAction":null.*)(?!.*"lastAction":null)\d+/g, as: '0' },
  // A module's stack trace ends in Karst's bundle, whose lines move with every edit.
  { pattern: /(?<=<package>\/dist\/)[\w./-]+:\d+:\d+/g, as: '<place>' },
  // A slow tournament tells its progress now and then.
  { pattern: /^[\d,]+ of [\d,]+ \w+, \d+ (s|min) left\n/gm, as: '' },
  { pattern: /\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d-\d{3}Z-\d+(?=\.db)/g, as: '<time>' },
  { pattern: /(?<="id": ")[0-9a-f-]{32,36}/g, as: '<drawn>', within: /, table tournament$/ },
];

/** `drawn` has a case's own patterns, for the seeds and secrets that it lets Karst draw. */
export function maskRecording(recording, drawn = []) {
  const masks = [...MASKS, ...drawn.map((pattern) => ({ pattern, as: '<drawn>' }))];
  const mask = (text, part) =>
    masks
      .filter(({ within }) => !within || within.test(part) || within.test(text))
      .reduce((masked, { pattern, as }) => masked.replaceAll(pattern, as), text);
  return new Map(Object.entries(recording).map(([part, text]) => [mask(part, ''), mask(text, part)]));
}
