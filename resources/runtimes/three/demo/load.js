/**
 * Fetches a file of the export. An error names it.
 * @template T @param {string} name @param {(response: Response) => Promise<T>} read @returns {Promise<T>}
 */
export async function load(name, read) {
  try {
    const response = await fetch(name, { cache: 'no-store' });
    if (!response.ok) throw new Error(`cannot be read: ${response.statusText}`);
    return await read(response);
  } catch (error) {
    throw new Error(`${name}: ${/** @type {Error} */ (error).message}`, { cause: error });
  }
}
