// Serves dist/ on this machine only.

import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { fail } from './shell.ts';

const DEFAULT_PORT = 8197;

// A link that lists thousands of obstacles is longer than Node allows by default.
const server = createServer({ maxHeaderSize: 2 ** 20 }, sirv('dist', { dev: true }));
server.on('listening', () => {
  console.log(`knight-moves is at http://localhost:${(server.address() as AddressInfo).port}/`);
});
server.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EADDRINUSE' && !process.env.PORT) server.listen(0, '127.0.0.1');
  else fail(`Cannot serve on that PORT: ${error.message}`);
});
server.listen(Number(process.env.PORT || DEFAULT_PORT), '127.0.0.1');
