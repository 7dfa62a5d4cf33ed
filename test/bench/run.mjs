// `npm run bench` measures everything. `npm run bench -- taps relay` measures those parts alone.
import { makeFresh } from '../../scripts/fresh.mjs';
import { sizes } from '../../scripts/sizes.mjs';

const PARTS = ['start', 'taps', 'history', 'search', 'relay'];
const parts = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
if (!parts.every((part) => PARTS.includes(part))) {
  console.error(`The parts are: ${PARTS.join(', ')}.`);
  process.exit(2);
}

let missed = false;
function report(rows) {
  for (const { what, value, limit, unit = '', detail } of rows) {
    const met = limit === undefined || value <= limit;
    missed ||= !met;
    const notes = [limit !== undefined && `at most ${limit}`, detail].filter(Boolean).join('; ');
    console.log(`${met ? 'ok    ' : 'MISSED'} ${what}: ${Number(value.toFixed(2))}${unit} (${notes})`);
  }
}

makeFresh();
process.env.NODE_ENV = 'production';
report(sizes());
const inBrowser = parts.filter((part) => part !== 'relay');
if (inBrowser.length) await (await import('./app.mjs')).benchApp(inBrowser, report);
if (parts.includes('relay')) report(await (await import('./relay.mjs')).benchRelay());
process.exit(missed ? 1 : 0);
