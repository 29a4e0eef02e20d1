// Unpacks the page's files and starts source/main.js. It is a classic script, since file:// gives modules no address.
(async () => {
  /** @param {unknown} fault */
  function fail(fault) {
    document.exitPointerLock?.();
    document.body.dataset.screen = 'failed';
    const line = /** @type {HTMLElement} */ (document.getElementById('fault'));
    line.textContent = fault instanceof Error ? fault.message : String(fault);
  }

  /** @param {HTMLElement} script @returns {Promise<[string, Uint8Array<ArrayBuffer>]>} */
  async function unpack({ dataset, textContent }) {
    const letters = atob(textContent ?? '');
    const small = new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index));
    const stream = new Blob([small]).stream().pipeThrough(new DecompressionStream('deflate'));
    return [dataset.file ?? '', new Uint8Array(await new Response(stream).arrayBuffer())];
  }

  /** Gives a module and all that it imports the addresses of blobs. @param {Map<string, Uint8Array>} files */
  function linker(files) {
    /** @type {Map<string, string>} */
    const addresses = new Map();
    /** @param {string} name @returns {string} */
    const link = (name) => {
      if (!addresses.has(name)) {
        const place = (/** @type {string} */ path) => path.startsWith('.')
          ? new URL(path, `file:///${name}`).pathname.slice(1)
          : path.replace(/^three$/, 'three/index.js').replace('three/addons/', 'three/examples/jsm/');
        const source = new TextDecoder().decode(files.get(name)).replace(
          /^((?:import|export|\}).* from )['"](.+)['"];/gm, (_, start, path) => `${start}'${link(place(path))}';`);
        addresses.set(name, URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));
      }
      return addresses.get(name) ?? '';
    };
    return link;
  }

  window.addEventListener('error', (event) => fail(event.error ?? event.message));
  window.addEventListener('unhandledrejection', (event) => fail(event.reason));
  const lacking = ['WebAssembly', 'WebGL2RenderingContext', 'DecompressionStream'].filter((name) => !(name in window));
  if (lacking.length > 0) return fail(`This browser lacks ${lacking.join(' and ')}.`);
  await new Promise((parsed) => document.addEventListener('DOMContentLoaded', parsed));
  const scripts = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll('script[data-file]'));
  const unpacked = await Promise.all([...scripts].map(unpack)).catch(() => null);
  if (!unpacked) return fail('This file is damaged. Ask for it to be sent again.');
  const files = new Map(unpacked);
  await import(linker(files)('page/source/main.js')).then(({ start }) => start(files)).catch(fail);
})();
