// The text over the view. What comes from the preset is only ever set as text.

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} tag @param {string} textContent */
const made = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

/** @param {string} id @param {string} text */
export function showText(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/** @param {{name?: string, hints?: string}} preset @param {string[]} ownHints for the page's own keys */
export function showPreset({ name, hints }, ownHints = []) {
  document.title = name || 'Feelbench preset';
  showText('title', document.title);
  const entries = [...(hints || 'WASD: move; Mouse: look; Space: jump').split(';'), ...ownHints];
  element('hints').replaceChildren(...entries.map((entry) => {
    const [keys, ...action] = entry.split(':');
    const item = made('li', '');
    item.append(made('kbd', keys.trim()), action.join(':'));
    return item;
  }));
}

/** Offers files to save, in place of those offered before. @param {Record<string, string>} files */
export function offerFiles(files) {
  for (const link of element('files').querySelectorAll('a')) URL.revokeObjectURL(link.href);
  element('files').replaceChildren(...Object.entries(files).map(([name, text]) => {
    const href = URL.createObjectURL(new Blob([text], { type: 'text/csv' }));
    return Object.assign(made('a', `Save ${name}`), { href, download: name });
  }));
}
