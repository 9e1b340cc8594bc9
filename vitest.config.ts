import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'web/**/*.test.ts', 'test/**/*.test.ts'],
    maxWorkers: '100%',
    // Loading the server afresh for each file would cost a second a file.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
