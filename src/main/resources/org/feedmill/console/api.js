// Asks the server. The token, where one is needed, lasts as long as the tab.
import { el } from './dom.js';

export class Refused extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

export const keepToken = (token) => sessionStorage.setItem('token', token);

export const hasToken = () => sessionStorage.getItem('token') != null;

async function ask(path, { query = {}, ...options }) {
  const headers = hasToken() ? { Authorization: `Bearer ${sessionStorage.getItem('token')}` } : {};
  const response = await fetch(`api/${path}?${new URLSearchParams(query)}`, { headers, ...options });
  if (!response.ok) {
    const answer = await response.json().catch(() => ({ error: `The server has answered ${response.status}.` }));
    throw new Refused(response.status, answer.error);
  }
  return response;
}

export const get = async (path, options = {}) => (await ask(path, options)).json();

export const post = (path, options = {}) => get(path, { method: 'POST', ...options });

export function save(name, blob) {
  const href = URL.createObjectURL(blob);
  el('a', { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export async function download(path) {
  const response = await ask(path, {});
  save(decodeURIComponent(response.headers.get('Content-Disposition').split("''")[1]), await response.blob());
}
