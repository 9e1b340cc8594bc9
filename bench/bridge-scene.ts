// Plays one scene in a process of its own, and prints its result. A child's peak memory starts from its parent's size,
// so a bridge must not be started by the benchmark's own process, which grows.

import { manyGames } from './bridge-games.ts';

const [scene = '', platform = '', size] = process.argv.slice(2);
const scenes = { ...(await import(new URL('../test/bridge/measuring.js', import.meta.url).href)), manyGames };
console.log(JSON.stringify(await scenes[scene](platform, Number(size))));
process.exit();
