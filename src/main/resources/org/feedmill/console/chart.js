// Stacked bars of files or rows over time.
import { count, el, moment, svg } from './dom.js';

const SERIES = { files: ['delivered', 'duplicate', 'partial', 'refused'], rows: ['accepted', 'rejected'] };
const LABELS = 6;
const DAY = 86_400_000;

function periods({ from, period, count: length, sums }, unit) {
  const all = Array.from({ length }, (_, index) => ({ start: from + index * period, values: SERIES[unit].map(() => 0) }));
  for (const sum of sums) {
    const values = all[(sum.start - from) / period]?.values ?? [];
    SERIES[unit].forEach((series, place) => {
      values[place] += unit === 'rows' ? sum[series] : series === sum.status ? sum.files : 0;
    });
  }
  return all;
}

const total = (values) => values.reduce((sum, value) => sum + value, 0);

function bar({ start, values }, index, unit, highest) {
  const parts = values.map((value, place) => svg('rect', {
    class: SERIES[unit][place],
    x: index + 0.12,
    width: 0.76,
    y: highest - total(values.slice(0, place + 1)),
    height: value,
  }));
  const words = values.map((value, place) => `${count(value)} ${SERIES[unit][place]}`);
  return svg('g', {}, svg('title', {}, `${moment(start)}\n${words.join(', ')}`), parts);
}

export function chart(data, unit) {
  const all = periods(data, unit);
  const highest = Math.max(1, ...all.map((period) => total(period.values)));
  const span = data.period * data.count;
  const label = (step) => moment(data.from + (span * step) / LABELS).slice(...(span > DAY ? [5, 10] : [11, 16]));
  return [
    el('div', { class: 'legend' }, SERIES[unit].map((series, place) =>
      el('span', { class: series }, el('b', {}, count(total(all.map((period) => period.values[place])))), ` ${series}`))),
    el('div', { class: 'plot' },
      el('span', { class: 'highest' }, count(highest)),
      svg('svg', { viewBox: `0 0 ${all.length} ${highest}`, preserveAspectRatio: 'none', role: 'img', 'aria-label': `${unit} over time` },
        all.map((period, index) => bar(period, index, unit, highest)))),
    el('div', { class: 'axis' }, Array.from({ length: LABELS + 1 }, (_, step) => el('span', {}, label(step)))),
  ];
}
