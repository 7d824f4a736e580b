/** Makes a process print, as it exits, its CPU time, its peak memory and what it downloaded. */
import { subscribe } from 'node:diagnostics_channel';
import process from 'node:process';

const sockets = [];
let requests = 0;
subscribe('net.client.socket', ({ socket }) => sockets.push(socket));
for (const channel of ['http.client.request.start', 'undici:request:create']) {
  subscribe(channel, () => requests++);
}

process.on('exit', () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const read = sockets.reduce((sum, socket) => sum + socket.bytesRead, 0) / 1e6;
  const cpu = (userCPUTime + systemCPUTime) / 1e6;
  process.stdout.write(`\n${JSON.stringify({ cpu, memory: maxRSS / 1000, read, requests })}`);
});
