// A sample, its template, and the three stages, which follow the template as it is edited.
import { get, post, save } from './api.js';
import { el, notice, put } from './dom.js';
import { grid } from './grid.js';

const STAGES = { tokenize: 'raw cells', parse: 'typed records', convert: 'datasets' };
const TYPING_MILLIS = 250;
const GONE = 410;

function build() {
  let sample;
  let asking = new AbortController();
  let typing;
  let isEdited = false;

  const picker = el('input', { type: 'file', id: 'sample', onchange: () => take(picker.files[0]) });
  const encoding = el('input', { placeholder: 'UTF-8', 'aria-label': 'Encoding', list: 'encodings', size: 12, onchange: () => run(infer) });
  const editor = el('textarea', { id: 'template', 'aria-label': 'Template', spellcheck: 'false', wrap: 'off', oninput: edited, onscroll: followScroll });
  const gutter = el('div', { class: 'gutter', 'aria-hidden': 'true' });
  const said = el('div', { class: 'said', role: 'status' });
  const panes = Object.fromEntries(Object.keys(STAGES).map((stage) => [stage, el('div', { class: 'pane', id: stage })]));
  const stages = el('div', { class: 'stages' }, Object.entries(STAGES).map(([stage, meaning]) =>
    el('section', { class: 'card' }, el('h2', {}, stage, el('span', { class: 'quiet' }, meaning)), panes[stage])));

  function followScroll() {
    gutter.scrollTop = editor.scrollTop;
  }

  function numberLines(wrong = []) {
    put(gutter, editor.value.split('\n').map((_, index) => el('div', { class: wrong.includes(index + 1) ? 'fault' : null }, index + 1)));
    followScroll();
  }

  function edited() {
    isEdited = true;
    numberLines();
    clearTimeout(typing);
    typing = setTimeout(() => run(preview), TYPING_MILLIS);
  }

  /** Only the latest request counts. */
  async function run(work) {
    asking.abort();
    asking = new AbortController();
    try {
      if (sample) {
        await work(asking.signal);
      }
    } catch (error) {
      if (error.name !== 'AbortError') {
        stages.classList.add('stale');
        put(said, notice('bad', error.message));
      }
    }
  }

  async function ask(what, signal, query, body) {
    sample.id ??= (await post('samples', { body: sample.file, signal })).id;
    try {
      return await post(`samples/${sample.id}/${what}`, { query: { name: sample.file.name, ...query }, body, signal });
    } catch (error) {
      if (error.status !== GONE) {
        throw error;
      }
      sample.id = null;
      return ask(what, signal, query, body);
    }
  }

  /** A template that the user has worked on is tried on the next sample, and not replaced. */
  function take(file) {
    if (file) {
      sample = { file };
      run(isEdited && editor.value.trim() ? preview : infer);
    }
  }

  async function infer(signal) {
    if (!isEdited || !editor.value.trim() || confirm('Replace the template that you have edited?')) {
      put(said, notice('', `Reading ${sample.file.name}…`));
      editor.value = (await ask('infer', signal, { encoding: encoding.value })).template;
      isEdited = false;
      await preview(signal);
    }
  }

  async function preview(signal) {
    const answer = await ask('preview', signal, {}, editor.value);
    const isWrong = answer.mistakes.length > 0;
    numberLines(answer.mistakes.map((mistake) => mistake.line));
    put(said, answer.mistakes.map((mistake) => notice('bad', mistake.message)), answer.entry && notice('', `This is ${answer.entry}, the archive’s first file.`));
    stages.classList.toggle('stale', isWrong);
    for (const stage of isWrong ? [] : Object.keys(STAGES)) {
      put(panes[stage], grid(answer[stage]));
    }
  }

  function dropped(event) {
    event.preventDefault();
    picker.files = event.dataTransfer.files;
    take(picker.files[0]);
  }

  put(panes.tokenize, el('p', { class: 'empty' }, 'Choose a CSV, text or Excel file, or drop one here. Nothing is delivered.'));
  numberLines();
  return el('div', { class: 'workbench', ondragover: (event) => event.preventDefault(), ondrop: dropped },
    el('div', { class: 'bar' }, el('h1', {}, 'Workbench'), picker, encoding,
      el('datalist', { id: 'encodings' }, ['windows-1252', 'windows-1250', 'windows-1251', 'GB18030', 'Shift_JIS', 'UTF-16LE'].map((value) => el('option', { value }))),
      el('button', { onclick: () => run(infer) }, 'Infer again'),
      el('button', { class: 'primary', onclick: () => save('template.yaml', new Blob([editor.value])) }, 'Save template')),
    el('section', { class: 'card flush editing' }, el('div', { class: 'editor' }, gutter, editor), said),
    stages);
}

let kept;

/** It keeps its sample and its template while other pages are shown. Its refresh only finds out if the server is gone, or wants a token. */
export function workbenchPage() {
  kept ??= build();
  return { title: 'Workbench', node: kept, refresh: () => get('feeds') };
}
