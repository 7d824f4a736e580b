/**
 * Entries are stored and sealed under their owner's uid. A student gets a new uid if their account
 * is deleted, as in a move to another provider, and their entries must then follow them.
 */
import { inTime } from '../indexedDb';
import { seal, unseal } from '../seal';
import type { Browser } from '../types';
import { recordsOf, type Records } from './records';

export interface Owner {
  uid: string;
  key: string;
}

/** The second form is format 1's. */
const OWNER = /^([^/]+)\/entry\/|^spare\.(.+)/;

/** The uids that have entries in this browser. */
export async function uidsWithEntries({ localStorage, indexedDb, clock, log }: Browser) {
  const inDatabase = await inTime(clock, indexedDb.keys()).catch(log.warn);
  const matches = [...localStorage.keys(), ...(inDatabase ?? [])].map((name) => OWNER.exec(name));
  return [...new Set(matches.flatMap((match) => match?.[1] ?? match?.[2] ?? []))];
}

/** An entry is deleted only once its copy is stored. One that cannot be opened is moved as it is. */
export async function moveEntries(browser: Browser, from: Owner, to: Owner): Promise<void> {
  const { cipher, log } = browser;
  const source = recordsOf(browser, from.uid);
  const target = recordsOf(browser, to.uid);

  function sealedAnew(record: unknown): unknown {
    try {
      return seal(cipher, to.key, unseal(cipher, from.key, record));
    } catch {
      return record; // The outbox reports it.
    }
  }

  async function move(found: Records, deleteSource: (ids: string[]) => unknown) {
    const records: Records = found.flatMap(([id, record]) =>
      record ? [[id, sealedAnew(record)]] : [],
    );
    if (records.length === 0) return;
    const isInLocal = target.local.write(records);
    await target.database.write(records).catch((error: unknown) => {
      if (!isInLocal) throw error;
    });
    await deleteSource(records.map(([id]) => id));
  }

  await move(source.local.read(), source.local.delete).catch(log.warn);
  await source.database
    .read()
    .then((found) => move(found, source.database.delete))
    .catch(log.warn);
}
