// Serves this folder to this computer only, since a browser loads no modules from a file: node serve.mjs [PORT]
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import process from 'node:process';

const HOST = '127.0.0.1';
/** @type {Record<string, string>} */
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.json': 'application/json' };

const server = createServer(async (request, response) => {
  try {
    // Parsing resolves each "..", so the path cannot leave the folder.
    const path = new URL(request.url ?? '/', `http://${HOST}`).pathname.replace(/\/$/, '/index.html');
    const content = await readFile(new URL(`.${path}`, import.meta.url));
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(200, { 'Content-Type': type, 'Cache-Control': 'no-store' });
    response.end(content);
  } catch {
    response.writeHead(404).end();
  }
});
server.on('error', (error) => {
  process.stderr.write(`${error.message}. To use another port: npm start -- 8081\n`);
  process.exit(2);
});
server.listen(Number(process.argv[2] ?? 8080), HOST, () => {
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  process.stdout.write(`Open http://${HOST}:${port}/\n`);
});
