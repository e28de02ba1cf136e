import { dirname, relative, resolve, sep } from 'node:path';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** The layers that each layer may import. Imports point one way, and only three layers reach the store. */
const MAY_IMPORT = {
  cli: ['main', 'practice', 'commands', 'discord', 'service', 'store', 'content', 'rules'],
  main: ['commands', 'discord', 'service', 'store', 'content', 'rules'],
  commands: ['discord', 'service', 'content', 'rules'],
  discord: ['service', 'content', 'rules'],
  service: ['store', 'content', 'rules'],
  store: ['rules'],
  content: ['rules'],
  rules: [],
  practice: [],
};

const PATHS = { main: 'src/main.ts', commands: 'commands' };
const DATABASE_PACKAGES = /^(@prisma\/|prisma$|pg$|better-sqlite3$)|\/generated\//;
const DISCORD_PACKAGES = /^(discord\.js|@discordjs\/)/;
const KNOWS_NO_DISCORD = ['service', 'store', 'content', 'rules'];

/** Resolves each relative import, since a folder's name alone does not say which layer it is in. */
const importDirection = {
  create(context) {
    const from = layerOf(context.filename);
    const check = ({ source }) => {
      if (!from || typeof source?.value !== 'string') return;
      const message = faultIn(from, source.value, context.filename);
      if (message) context.report({ node: source, message });
    };
    return { 'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration': check };
  },
};

function layerOf(file) {
  const path = relative(import.meta.dirname, file)
    .replaceAll(sep, '/')
    .replace(/\.js$/, '.ts');
  return Object.keys(MAY_IMPORT).find((layer) => `${path}/`.startsWith(`${PATHS[layer] ?? `src/${layer}`}/`));
}

function faultIn(from, specifier, file) {
  if (from !== 'store' && DATABASE_PACKAGES.test(specifier)) return 'Only the store knows the database.';
  if (KNOWS_NO_DISCORD.includes(from) && DISCORD_PACKAGES.test(specifier)) {
    return `${from} knows nothing of discord.js.`;
  }
  if (!specifier.startsWith('.')) return undefined;
  const to = layerOf(resolve(dirname(file), specifier));
  if (from === 'practice' && to !== from) return 'practice talks to the bot only as Discord would.';
  if (to && to !== from && !MAY_IMPORT[from].includes(to)) return `${from} may not import ${to}.`;
  return undefined;
}

export default defineConfig(
  globalIgnores(['dist', 'data', 'coverage', 'src/store/generated']),
  js.configs.recommended,
  {
    files: ['src/**/*.ts', 'commands/**/*.ts', 'scripts/**/*.{js,ts}'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { layers: { rules: { 'import-direction': importDirection } } },
    rules: {
      'layers/import-direction': 'error',
      'no-undef': 'off',
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowNumber: true, allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
      ],
    },
  },
  {
    files: ['src/rules/**', 'src/content/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['Date', 'performance', 'crypto', 'process', 'setTimeout', 'setInterval'].map((name) => ({
          name,
          message: 'Rules are pure: take the time and the dice as arguments.',
        })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take the dice as an argument.' },
      ],
      'no-restricted-imports': [
        'error',
        { patterns: [{ group: ['node:*', '!node:util'], message: 'Rules are pure.' }] },
      ],
    },
  },
  { files: ['test/**/*.ts', '*.ts'], extends: [tseslint.configs.recommended] },
  { files: ['*.js'], languageOptions: { globals: { process: 'readonly' } } },
);
