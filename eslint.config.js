import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

export default defineConfig(
  globalIgnores(['dist', 'data', 'coverage', 'src/store/generated']),
  js.configs.recommended,
  {
    files: ['src/**/*.ts', 'commands/**/*.ts', 'scripts/**/*.{js,ts}'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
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
