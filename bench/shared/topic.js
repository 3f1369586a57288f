// Measures one topic, and prints each figure against its target.

const figure = (value, unit) => (unit === "x" ? `${value.toFixed(2)}x` : `${Math.round(value)} ${unit}`);

function judge({ value, unit, target }) {
  if (!target) return { met: true, note: "" };
  const upper = target.atMost !== undefined;
  const met = upper ? value <= target.atMost : value >= target.atLeast;
  const bound = upper ? `at most ${figure(target.atMost, unit)}` : `at least ${figure(target.atLeast, unit)}`;
  return { met, note: `${met ? "met" : "MISSED"} (${bound})` };
}

const { default: measure } = await import(`../${process.argv[2]}.js`);
for (const result of await measure()) {
  const { met, note } = judge(result);
  console.log(`  ${result.name.padEnd(64)} ${figure(result.value, result.unit).padStart(9)}  ${note}`);
  if (!met) process.exitCode = 1;
}
