// The imports: a chart over time, and a list to search.
import { get } from './api.js';
import { chart } from './chart.js';
import { badge, count, drawer, el, importLink, moment, put, select } from './dom.js';

const STATUSES = ['delivered', 'partial', 'refused', 'duplicate', 'waiting', 'held', 'given-up'];
const SPANS = { hour: 'Last hour', day: 'Last 24 hours', week: 'Last 7 days', month: 'Last 30 days' };
const CHART_MILLIS = 10_000;

const choices = (any, words) => ({ '': any, ...Object.fromEntries(words.map((word) => [word, word])) });

export function importTable(imports) {
  const number = (value, tone) => el('td', { class: `number ${value > 0 ? tone : 'quiet'}` }, count(value));
  return el('div', { class: 'scroll' }, el('table', { class: 'list' },
    el('thead', {}, el('tr', {},
      ['Received', 'Feed', 'File', 'Status'].map((heading) => el('th', {}, heading)),
      ['Accepted', 'Rejected', 'Skipped'].map((heading) => el('th', { class: 'number' }, heading)),
      el('th', {}, 'Cause'))),
    el('tbody', {}, imports.map((each) => el('tr', {},
      el('td', { class: 'quiet' }, moment(each.received)),
      el('td', {}, each.feed),
      el('td', { title: each.file }, importLink(each.id, each.file)),
      el('td', {}, badge(each.status)),
      number(each.accepted, ''), number(each.rejected, 'alarm'), number(each.skipped, 'quiet'),
      el('td', { class: 'quiet cause', title: each.cause }, each.cause))))));
}

export function importsPage(query) {
  const value = (name, otherwise = '') => query.get(name) ?? otherwise;
  const address = (changes) => `#/imports?${new URLSearchParams({ ...Object.fromEntries(query), before: '', ...changes })}`;
  const change = (name) => (chosen) => {
    location.hash = address({ [name]: chosen });
  };

  const feedChoice = el('span');
  const plot = el('div');
  const list = el('section', { class: 'card flush' });
  const drawChart = drawer(plot, (data) => chart(data, value('unit') === 'rows' ? 'rows' : 'files'));
  const drawList = drawer(list, ({ imports, hasMore }) => [
    imports.length ? importTable(imports) : el('p', { class: 'empty' }, 'There are no such imports.'),
    (hasMore || value('before') !== '') && el('div', { class: 'bar pages' },
      value('before') !== '' && el('a', { href: address({}) }, 'Newest'),
      hasMore && el('a', { href: address({ before: imports.at(-1).id }) }, 'Older')),
  ]);

  let newest;
  let chartDue = 0;
  async function refresh() {
    const page = await get('imports', { query });
    drawList(page);
    if (!feedChoice.hasChildNodes()) {
      const names = (await get('feeds')).feeds.map((feed) => feed.name);
      put(feedChoice, select('Feed', choices('All feeds', names), value('feed'), change('feed')));
    }
    // Summing a month costs more than a page, so a busy ledger is asked less often.
    const now = JSON.stringify(page.imports[0]);
    if (Date.now() > chartDue || (now !== newest && !page.hasMore)) {
      drawChart(await get('chart', { query: { feed: value('feed'), span: value('span', 'day') } }));
      [newest, chartDue] = [now, Date.now() + CHART_MILLIS];
    }
  }

  const node = [
    el('div', { class: 'bar' }, el('h1', {}, 'Imports'), feedChoice,
      select('Status', choices('Any status', STATUSES), value('status'), change('status')),
      el('input', { type: 'search', placeholder: 'File name', 'aria-label': 'File name', value: value('name'), onchange: (event) => change('name')(event.target.value) })),
    el('section', { class: 'card chart' },
      el('div', { class: 'bar choices' },
        select('Unit', { files: 'Files', rows: 'Rows' }, value('unit', 'files'), change('unit')),
        select('Period', SPANS, value('span', 'day'), change('span'))),
      plot),
    list,
  ];
  return { title: 'Imports', node, refresh };
}
