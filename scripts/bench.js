import { getReady, isInstalled, run } from './ready.js';

getReady();
if (!isInstalled('bench'))
  run('Installing boardgame.io', 'npm ci --prefix bench --ignore-scripts --no-audit --no-fund');
run('Building the benchmark', 'npx --no -- tsc -p bench');
run("Building the platforms' stand-ins", 'npx --no -- tsc -p bench/stand-ins.json');
await import(new URL('../bench/dist/bench/main.js', import.meta.url).href);
