// Shows the page that the address names, and keeps it fresh.
import { Refused, hasToken, keepToken } from './api.js';
import { el, notice, put } from './dom.js';
import { feedsPage } from './feeds.js';
import { importPage } from './import.js';
import { importsPage } from './imports.js';
import { workbenchPage } from './workbench.js';

const REFRESH_MILLIS = 2000;
const main = document.querySelector('main');
const trouble = document.getElementById('trouble');
let current;

/** A page is its `node`, a `title`, and a `refresh` that fetches what it shows. */
function pageAt(section, id, query) {
  if (section === 'workbench') {
    return workbenchPage();
  }
  if (section === 'imports') {
    return id ? importPage(id) : importsPage(query);
  }
  return feedsPage();
}

function tokenPage() {
  const field = el('input', { type: 'password', id: 'token', autocomplete: 'current-password', required: true, pattern: '\\s*[!-~]+\\s*' });
  const enter = (event) => {
    event.preventDefault();
    keepToken(field.value.trim());
    open();
  };
  return el('form', { class: 'card token', onsubmit: enter },
    el('label', { for: 'token' }, 'The console’s token'), field, el('button', { class: 'primary' }, 'Enter'),
    hasToken() && notice('bad', 'That token is wrong.'));
}

async function keepFresh(page) {
  while (page === current) {
    try {
      await page.refresh();
      trouble.hidden = true;
    } catch (error) {
      if (page !== current) {
        return;
      }
      if (error.status === 401) {
        return put(main, tokenPage());
      }
      trouble.textContent = error instanceof Refused ? error.message : 'Feedmill does not answer. This page will go on when it does.';
      trouble.hidden = false;
    }
    do {
      await new Promise((resolve) => setTimeout(resolve, REFRESH_MILLIS));
    } while (document.hidden);
  }
}

function open() {
  const [path, query] = location.hash.split('?');
  const [, section = 'feeds', id] = path.split('/');
  for (const link of document.querySelectorAll('nav a')) {
    link.ariaCurrent = link.hash === `#/${section}` ? 'page' : null;
  }
  current = pageAt(section, id, new URLSearchParams(query));
  document.title = `${current.title} · Feedmill`;
  put(main, current.node);
  keepFresh(current);
}

addEventListener('hashchange', open);
open();
