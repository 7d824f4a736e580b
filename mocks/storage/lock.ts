import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { realpathSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

function lockAddress(folder: string): string {
  const hash = createHash('sha256').update(realpathSync(folder)).digest('hex').slice(0, 16);
  const name = `local-backend-${hash}`;
  return process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : join(tmpdir(), `${name}.sock`);
}

async function isHeld(address: string): Promise<boolean> {
  const probe = connect(address);
  try {
    await once(probe, 'connect');
    return true;
  } catch {
    return false;
  } finally {
    probe.destroy();
  }
}

/**
 * Claims a folder, and returns the way to release it. The lock is a listening socket rather than
 * a file with a process id, so it ends with its process, however that ends.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const address = lockAddress(folder);
  if (await isHeld(address)) {
    throw new Error(
      `The data folder ${folder} is in use by another local backend. Stop that one, or use another folder.`,
    );
  }
  if (process.platform !== 'win32') rmSync(address, { force: true });
  const lock = createServer((socket) => socket.destroy()).unref();
  await once(lock.listen(address), 'listening');
  return async () => {
    await once(lock.close(), 'close');
  };
}
