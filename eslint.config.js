import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript';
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
const MODEL = resolve(import.meta.dirname, 'src/rules/model');
const BELOW_MODEL = /^(?!\.\.\/)|^\.\.\/(dice\/|(limits|refusal|text|typed-values|durations)\.js$)/;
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

/** Imports of types count too. Files are only scanned, and once each, which keeps the rule cheap. */
const noCycle = {
  create(context) {
    const seen = new Set();
    const check = ({ source }) => {
      const target = typeof source?.value === 'string' && fileOf(source.value, context.filename);
      const way = target && wayBack(target, context.filename, seen);
      if (!way) return;
      const names = way.map((file) => relative(import.meta.dirname, file));
      context.report({ node: source, message: `This import closes a cycle: ${names.join(' → ')}` });
    };
    return { 'ImportDeclaration, ExportAllDeclaration, ExportNamedDeclaration': check };
  },
};

const fileOf = (specifier, from) =>
  specifier.startsWith('.') &&
  !DATABASE_PACKAGES.test(specifier) &&
  resolve(dirname(from), specifier).replace(/\.js$/, '.ts');

const scanned = new Map();

function importsOf(file) {
  if (!scanned.has(file)) {
    const { importedFiles } = ts.preProcessFile(existsSync(file) ? readFileSync(file, 'utf8') : '');
    scanned.set(file, importedFiles.map(({ fileName }) => fileOf(fileName, file)).filter(Boolean));
  }
  return scanned.get(file);
}

function wayBack(from, to, seen) {
  if (from === to) return [to];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const next of importsOf(from)) {
    const rest = wayBack(next, to, seen);
    if (rest) return [from, ...rest];
  }
  return undefined;
}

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
  const target = resolve(dirname(file), specifier);
  if (file.startsWith(MODEL) && !BELOW_MODEL.test(relative(MODEL, target).replaceAll(sep, '/')))
    return 'rules/model lies below the rules that use it.';
  const to = layerOf(target);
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
    plugins: { layers: { rules: { 'import-direction': importDirection, 'no-cycle': noCycle } } },
    rules: {
      'layers/import-direction': 'error',
      'layers/no-cycle': 'error',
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
  {
    files: ['commands/**', 'src/discord/views/**'],
    // This one is handed any game, and makes the table's view of it.
    ignores: ['src/discord/views/posts.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              group: ['**/context.js'],
              importNames: ['ActionContext', 'RulesContext'],
              message: 'Take a SeenGame, which holds no secret.',
            },
          ],
        },
      ],
    },
  },
  { files: ['test/**/*.ts', '*.ts'], extends: [tseslint.configs.recommended] },
  { files: ['*.js'], languageOptions: { globals: { process: 'readonly' } } },
);
