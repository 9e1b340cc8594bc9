import { getReady } from './ready.js';

getReady();
// The server runs in this very process, so that it hears the signal to stop.
process.argv.splice(2, 0, 'serve');
await import(new URL('../dist/cli/main.js', import.meta.url).href);
