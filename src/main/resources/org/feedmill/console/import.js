// One import: its verdict, its bad rows with the cells at fault, and what a user can do about it.
import { download, get, post } from './api.js';
import { badge, count, drawer, el, importLink, moment, notice, put } from './dom.js';
import { grid } from './grid.js';
import { importTable } from './imports.js';

const REPLAY = { word: 'replay', label: 'Replay' };
const AGAIN = { word: 'again', label: 'Send again', question: 'Targets that have its rows already will get them twice. Send it again?' };
const DELIVERED = { word: 'delivered', label: 'Count as delivered', question: 'Have you seen its rows at the target?' };
const GIVE_UP = { word: 'give-up', label: 'Give up', question: 'End this import, and keep its input under .refused?' };

function actionsFor({ status, isInDoubt }) {
  const byStatus = {
    running: [],
    refused: [REPLAY],
    'given-up': [REPLAY, AGAIN],
    waiting: [{ ...REPLAY, label: 'Try now' }, GIVE_UP],
    held: [{ ...REPLAY, label: 'Resume' }, isInDoubt && DELIVERED, AGAIN, GIVE_UP].filter(Boolean),
  };
  return byStatus[status] ?? [AGAIN];
}

function facts({ id, feed, received, targets, replayOf, replays, report }) {
  const counts = (entries) => entries.map(([name, number]) => `${count(number)} ${name}`).join(', ');
  const all = {
    Import: id,
    Feed: el('a', { href: `#/imports?${new URLSearchParams({ feed })}` }, feed),
    Received: moment(received),
    Archive: report?.archive,
    Targets: targets.join('; '),
    Datasets: report && counts(Object.entries(report.datasets)),
    Errors: report && counts(Object.entries(report.errors)),
    'Replay of': replayOf && importLink(replayOf),
    'Replayed as': replays.length > 0 && replays.map((replay) => [importLink(replay), ' ']),
  };
  return el('dl', { class: 'facts' }, Object.entries(all).filter(([, value]) => value).map(([name, value]) => [el('dt', {}, name), el('dd', {}, value)]));
}

export function importPage(id) {
  const path = `imports/${id}`;
  const top = el('div');
  const said = el('div', { role: 'status' });
  const summary = el('div');
  const faults = el('div');
  const rest = el('div');

  async function attempt(button, work) {
    button.disabled = true;
    put(said);
    try {
      await work();
    } catch (error) {
      put(said, notice('bad', error.message));
    }
    button.disabled = false;
  }

  async function replay({ word, question }) {
    if (!question || confirm(question)) {
      put(said, notice('', 'Waiting for the feed…'));
      const result = await post(`${path}/${word}`);
      put(said, result.note && notice('', result.note));
      location.hash = `#/imports/${result.id}`;
    }
  }

  const button = (label, work, tone) => el('button', { class: tone, onclick: (event) => attempt(event.target, work) }, label);

  const drawTop = drawer(top, (one) => el('div', { class: 'bar' },
    el('h1', {}, one.file, badge(one.status)),
    one.report && one.rejected > 0 && button('Download rejects', () => download(`${path}/rejects`), 'primary'),
    actionsFor(one).map((action) => button(action.label, () => replay(action)))));

  const drawSummary = drawer(summary, (one) => [
    one.cause && notice(one.status === 'duplicate' ? '' : 'bad', one.cause),
    el('section', { class: 'card summary' },
      el('dl', { class: 'figures large' }, ['accepted', 'rejected', 'skipped'].map((fate) =>
        el('div', {}, el('dt', {}, fate), el('dd', { class: fate === 'rejected' && one.rejected > 0 ? 'alarm' : null }, count(one[fate]))))),
      facts(one)),
  ]);

  const drawRest = drawer(rest, ({ entries, report }) => [
    entries?.length > 0 && el('section', { class: 'card flush' }, importTable(entries)),
    report && el('details', { class: 'card' }, el('summary', {}, 'Report'), el('pre', {}, JSON.stringify(report, null, 2))),
  ]);

  let faultsOf;
  async function showFaults(one) {
    const version = JSON.stringify([one.status, one.report?.errors ?? {}]);
    if (version === faultsOf || Object.keys(one.report?.errors ?? {}).length === 0) {
      return;
    }
    const marked = await get(`${path}/marked`).catch((error) => error);
    faultsOf = version;
    if (marked instanceof Error) {
      return put(faults, notice('', marked.message));
    }
    const shown = marked.tables.flatMap((table) => table.rows).length;
    put(faults, el('section', { class: 'card faults' },
      el('h2', {}, shown < one.rejected ? `The first ${shown} of ${count(one.rejected)} rejected rows` : shown > 0 ? 'Rejected rows' : 'Errors'),
      grid(marked)));
  }

  async function refresh() {
    const one = await get(path);
    [drawTop, drawSummary, drawRest].forEach((draw) => draw(one));
    await showFaults(one);
  }

  return { title: 'Import', node: [top, said, summary, faults, rest], refresh };
}
