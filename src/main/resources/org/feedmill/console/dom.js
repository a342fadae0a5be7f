// Builds the page from nodes. No text ever passes through an HTML parser, so a cell stays text.

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') {
      node.addEventListener(name.slice('on'.length), value);
    } else if (value != null && value !== false) {
      node.setAttribute(name, value === true ? '' : value);
    }
  }
  node.append(...present(children));
  return node;
}

const present = (children) => children.flat(Infinity).filter((child) => child != null && child !== false);

export const el = (name, attributes = {}, ...children) => fill(document.createElement(name), attributes, children);

export const svg = (name, attributes = {}, ...children) =>
  fill(document.createElementNS('http://www.w3.org/2000/svg', name), attributes, children);

export const put = (node, ...children) => node.replaceChildren(...present(children));

/** Draws only when the data has changed, so that a refresh keeps the selection and the scroll position. */
export function drawer(node, draw) {
  let last;
  return (data) => {
    const now = JSON.stringify(data);
    if (now !== last) {
      last = now;
      put(node, draw(data));
    }
  };
}

export const badge = (word) => el('span', { class: `badge ${word}` }, word);

export const notice = (tone, ...children) => el('p', { class: `notice ${tone}` }, children);

export const count = (number) => number.toLocaleString('en');

export const moment = (millis) => new Date(millis).toLocaleString('sv');

export const importLink = (id, text = id) => el('a', { href: `#/imports/${encodeURIComponent(id)}` }, text);

export function select(label, choices, chosen, onChange) {
  const options = Object.entries(choices).map(([value, text]) => el('option', { value, selected: value === chosen }, text));
  return el('select', { 'aria-label': label, onchange: (event) => onChange(event.target.value) }, options);
}
