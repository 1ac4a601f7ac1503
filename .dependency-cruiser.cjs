const layers = [
  'core',
  'games',
  'referee',
  'system',
  'programs',
  'arena',
  'course',
  'server',
  'terminal',
  'library',
  'web',
  'cli',
];
const anyOf = (names) => `^src/(${names.join('|')})/`;

module.exports = {
  forbidden: [
    ...layers.slice(0, -1).map((layer, index) => ({
      name: `${layer}-imports-only-earlier-layers`,
      severity: 'error',
      from: { path: anyOf([layer]) },
      to: { path: anyOf(layers.slice(index + 1)) },
    })),
    {
      name: 'only-the-ways-in-choose-a-game',
      severity: 'error',
      from: { path: anyOf(['referee', 'programs', 'arena', 'course', 'terminal']) },
      to: { path: anyOf(['games']) },
    },
    {
      name: 'no-game-imports-another',
      severity: 'error',
      from: { path: '^src/games/([^/]+)/' },
      to: { path: '^src/games/', pathNot: '^src/games/$1/' },
    },
    {
      name: 'rogue-is-handed-its-content',
      severity: 'error',
      from: { pathNot: '^src/games/rogue/(content/|game\\.ts$)' },
      to: { path: '^src/games/rogue/content/', dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'web-needs-no-node',
      severity: 'error',
      from: { path: anyOf(['web']) },
      to: {
        path: anyOf(['system', 'programs', 'arena', 'course', 'server', 'terminal', 'library']),
        pathNot:
          '^src/(server/messages|arena/executor|course/tournament/standings-table|course/similar/findings|library/for-bots)\\.ts$',
      },
    },
    {
      name: 'nothing-imports-web',
      severity: 'error',
      from: { pathNot: anyOf(['web']) },
      to: { path: anyOf(['web']) },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '(\\.test\\.tsx?|suite-cases\\.ts)$' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
