// The text over the view. What comes from the preset is only ever set as text.

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} tag @param {string} textContent */
const made = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

/** @param {string} id @param {string} text */
export function showText(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/** @param {{name?: string, hints?: string}} preset */
export function showPreset({ name, hints }) {
  document.title = name || 'Feelbench preset';
  showText('title', document.title);
  const entries = (hints || 'WASD: move; Mouse: look; Space: jump').split(';');
  element('hints').replaceChildren(...entries.map((entry) => {
    const [keys, ...action] = entry.split(':');
    const item = made('li', '');
    item.append(made('kbd', keys.trim()), action.join(':'));
    return item;
  }));
}
