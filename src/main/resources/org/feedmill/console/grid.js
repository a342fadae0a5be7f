// Rows with their faults marked, as an import's page and the workbench show them.
import { el, notice } from './dom.js';

const WHOLE_ROW = -1;

function describe(error) {
  const place = [error.table, error.cell ?? (error.line && `line ${error.line}`), error.column].filter(Boolean).join(', ');
  return [el('code', {}, error.code), ' ', place && el('b', {}, `${place}: `), error.message];
}

function cell(row, position) {
  const marks = row.marks.filter((mark) => mark.position === position);
  const text = row.cells[position] ?? '';
  const title = marks.length ? marks.map((mark) => mark.message).join('\n') : text;
  return el('td', { title: title || null, class: marks.length ? 'fault' : null }, text);
}

function lines(row, width) {
  const isWhole = row.marks.some((mark) => mark.position === WHOLE_ROW);
  const cells = Array.from({ length: width }, (_, position) => cell(row, position));
  const reasons = row.marks.map((mark) => el('div', {}, el('code', {}, mark.code), ' ', mark.column && el('b', {}, `${mark.column}: `), mark.message));
  return [
    el('tr', { class: row.marks.length ? 'rejected' : null }, el('th', { scope: 'row', class: isWhole ? 'fault' : null }, row.line), cells),
    reasons.length > 0 && el('tr', { class: 'reasons' }, el('th'), el('td', { colspan: width }, reasons)),
  ];
}

function table({ name, columns, rows }, isNamed) {
  const width = Math.max(1, columns.length);
  return [
    isNamed && el('h3', {}, name),
    el('div', { class: 'scroll' }, el('table', { class: 'grid' },
      el('thead', {}, el('tr', {}, el('th', {}, 'line'), columns.map((column) => el('th', { title: column }, column)))),
      el('tbody', {}, rows.map((row) => lines(row, width))))),
  ];
}

export function grid({ tables, errors }) {
  const isNamed = tables.some((each) => each.name !== 'rows');
  return [errors.slice(0, 100).map((error) => notice('bad', describe(error))), tables.map((each) => table(each, isNamed))];
}
