import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build*/'] },
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.mjs'], languageOptions: { globals: globals.nodeBuiltin } },
  {
    rules: {
      'eqeqeq': 'error',
      'max-len': ['error', 120],
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
];
