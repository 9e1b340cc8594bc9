// Plays one scene of test/bridge/measuring.ts in a process of its own, and prints its result with the process's peak memory.

const [scene = '', platform, size] = process.argv.slice(2);
const scenes = await import(new URL('../test/bridge/measuring.js', import.meta.url).href);
const result = await scenes[scene](platform, Number(size));
console.log(JSON.stringify({ result, residentBytes: process.resourceUsage().maxRSS * 1024 }));
process.exit();
