// Imports point down each list, and those of types count too. Names that share a line may import each other.

const PROGRAM = [
  'src/cli',
  'src/main src/status src/in-flight',
  'commands',
  'src/discord',
  'src/service',
  'src/workers',
  'src/content',
  'src/store',
  'src/rules src/startup-error',
  'src/practice',
];

const SERVICE = [
  'retention scheduler import-previews',
  'service upkeep',
  'actions',
  'history',
  'campaigns',
  'transactions',
  'delivery',
  'forms',
  'tutorial',
  'key-files',
  'creature-files',
  'character-files',
  'lookup',
  'spell-files',
  'map-files',
  'imports',
  'ledger',
  'viewer',
  'state',
];

const RULES = [
  'after-action auto-turn turn-clock deadlines reminders change-settings saved-rolls',
  'tactics',
  'declaring',
  'movement',
  'exploring',
  'bestiary',
  'aftermath',
  'roster',
  'combat',
  'casting',
  'mana',
  'characters',
  'items',
  'learning',
  'map-edits',
  'effects',
  'open-casts',
  'scene',
  'attack-roll loans',
  'maps secrecy',
  'spells',
  'checks sheet-checks',
  'sheet',
  'context played-channels',
  'model',
  'dice',
  'durations typed-values',
  'text limits refusal refusal-of',
];

/** Matches each of these files and folders. */
const named = (names, folder = '') => `^${folder}(${names.join(' ').replaceAll(' ', '|')})(/|\\.ts$)`;

const inLayers = (layers, folder = '') => [
  ...layers.slice(1).map((layer, above) => ({
    name: 'imports-point-down',
    from: { path: named([layer], folder) },
    to: { path: named(layers.slice(0, above + 1), folder) },
  })),
  { name: 'listed-in-a-layer', from: { path: `^${folder}`, pathNot: named(layers, folder) }, to: {} },
];

const rules = [
  { name: 'no-cycle', from: {}, to: { circular: true } },
  ...inLayers(PROGRAM),
  ...inLayers(SERVICE, 'src/service/'),
  ...inLayers(RULES, 'src/rules/'),
  {
    name: 'store-is-behind-the-service',
    from: { pathNot: named(['src/cli src/main src/status src/service src/store']) },
    to: { path: '^src/store/' },
  },
  {
    name: 'only-the-store-knows-the-database',
    from: { pathNot: '^src/store/' },
    to: { path: ['^src/store/generated/', 'node_modules/(@prisma|prisma|pg|better-sqlite3)/'] },
  },
  {
    name: 'the-game-knows-no-discord-js',
    from: { path: named(['src/service src/workers src/content src/store src/rules']) },
    to: { path: 'node_modules/(discord\\.js|@discordjs)/' },
  },
  {
    name: 'only-the-cli-starts-practice',
    from: { pathNot: named(['src/cli src/practice']) },
    to: { path: '^src/practice/' },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: { tsPreCompilationDeps: true, doNotFollow: { path: ['node_modules', '^src/store/generated/'] } },
};
