// The feeds, and how each stands.
import { get } from './api.js';
import { badge, count, drawer, el, moment, notice } from './dom.js';

function figure(label, value, query) {
  const shown = query && value > 0 ? el('a', { href: `#/imports?${new URLSearchParams(query)}` }, count(value)) : value;
  return el('div', {}, el('dt', {}, label), el('dd', {}, shown));
}

function card({ name, health, source, troubles, waiting, held, lastDelivery }) {
  return el('section', { class: `card feed ${health}` },
    el('h2', {}, el('a', { href: `#/imports?${new URLSearchParams({ feed: name })}` }, name), badge(health)),
    el('p', { class: 'quiet' }, source),
    troubles.map((trouble) => notice('bad', trouble)),
    health !== 'off' && el('dl', { class: 'figures' },
      figure('waiting', waiting, { feed: name, status: 'waiting' }),
      figure('held', held, { feed: name, status: 'held' }),
      figure('last delivery', lastDelivery ? moment(lastDelivery) : 'none yet')));
}

export function feedsPage() {
  const cards = el('div', { class: 'cards' });
  const draw = drawer(cards, (feeds) => [feeds.filter((feed) => feed.health !== 'off'), feeds.filter((feed) => feed.health === 'off')].flat().map(card));
  return { title: 'Feeds', node: [el('h1', {}, 'Feeds'), cards], refresh: async () => draw((await get('feeds')).feeds) };
}
