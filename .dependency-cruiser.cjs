/** Each folder of src/, and the others that it may import. docs/architecture.md gives the reasons. */
const layers = {
  protocol: [],
  view: ['protocol'],
  reader: ['protocol'],
  engine: ['protocol'],
  rulesets: ['engine', 'protocol'],
  scenario: ['rulesets', 'engine', 'reader', 'view', 'protocol'],
  archive: ['rulesets', 'engine', 'reader', 'view', 'protocol'],
  simulation: ['rulesets', 'engine', 'reader', 'view', 'protocol'],
  forums: ['rulesets', 'engine', 'reader', 'view', 'protocol'],
  store: ['engine', 'protocol'],
  service: ['store', 'forums', 'simulation', 'archive', 'rulesets', 'engine', 'reader', 'view', 'protocol'],
  server: ['service', 'protocol'],
  bridge: ['forums', 'reader', 'protocol'],
};
const pure = 'protocol|view|reader|engine|rulesets|scenario|archive|simulation|forums';

/**
 * A subfolder builds on the files of its parent, which do not import it. These are the other way round: the parent's
 * files use them, and they import nothing else of the parent's.
 */
const parts = {
  cli: ['balance', 'bridge', 'count', 'shared'],
  rulesets: ['[^/]+'],
  server: ['handlers', 'requests'],
  store: ['tables'],
  'rulesets/[^/]+': ['stories'],
  simulation: ['bots'],
};
const partFolders = Object.entries(parts).map(([parent, names]) => `^src/${parent}/(?:${names.join('|')})/`);

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...Object.entries(layers).map(([layer, below]) =>
      forbid(
        `${layer}-imports-down`,
        { path: `^src/${layer}/` },
        { path: '^src/', pathNot: `^src/(${[layer, ...below].join('|')})/` },
      ),
    ),
    forbid('pure-code-runs-in-a-browser', { path: `^src/(${pure})/` }, { dependencyTypes: ['core'] }),
    forbid(
      'rulesets-are-strangers',
      { path: '^src/rulesets/([^/]+)/' },
      { path: '^src/rulesets/[^/]+/', pathNot: '^src/rulesets/$1/' },
    ),
    forbid('bots-see-only-a-view', { path: '^src/simulation/bots/' }, { path: '^src/(engine|rulesets)/' }),
    forbid('no-cycles', {}, { circular: true }),
    { ...forbid('no-circle-between-folders', { path: '^src/' }, { circular: true }), scope: 'folder' },
    forbid('no-circle-with-a-subfolder', { path: '^(src/.+)/[^/]+$' }, { path: '^$1/[^/]+/', pathNot: partFolders }),
    ...Object.entries(parts).map(([parent, names]) =>
      forbid(
        'no-circle-with-a-parent',
        { path: `^(src/${parent})/(?:${names.join('|')})/` },
        { path: '^$1/', pathNot: `^$1/(?:${names.join('|')})/` },
      ),
    ),
    forbid('imports-resolve', {}, { couldNotResolve: true }),
  ],
  options: {
    // It cannot read JSX, so the rules for web/ are in biome.json.
    parser: 'swc',
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.ts$' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
