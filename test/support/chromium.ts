import { findProgram } from './find-program.ts';

export const NO_CHROMIUM = 'Chromium was not found. Install it (apt install chromium), or set CHROMIUM to its path.';

export function findChromium(): string | undefined {
  return findProgram(['chromium', 'chromium-browser', 'google-chrome'], process.env.CHROMIUM);
}

/** Chromium without its own windows, each of which costs a second to open. It shows no notifications. */
export function findHeadlessShell(): string | undefined {
  return findProgram(['chromium-headless-shell'], process.env.CHROMIUM);
}
