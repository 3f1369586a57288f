// Prints the processor time that a fresh process takes to load one entry point of the claims package, and to call it twice.
const [entry, name, message] = process.argv.slice(2);

async function timed(work) {
  const start = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(start);
  return [(user + system) / 1000, result];
}

const [load, module] = await timed(() => import(`../../packages/claims/dist/${entry}.js`));
const [first, result] = await timed(() => module[name](message));
const [second] = await timed(() => module[name](message));
console.log(JSON.stringify({ load, first, second, result }));
