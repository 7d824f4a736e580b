import 'fake-indexeddb/auto';
import { clear, createStore, entries, setMany } from 'idb-keyval';
import { webCipher } from '../../device/cipher';
import { indexedDbShelf } from '../../device/shelf';
import { Vault } from './vault';

const KEY = 'BwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwc=';
const label = 'AY2026/Semester1';
const answer = { kind: 'answer', id: 'a', at: 1, label, module: 'M1', field: 'q17', value: '好' };
const updateddate = '25/12/2026, 09:00:00';
const submission = { kind: 'submission', id: 's', at: 2, label, modules: ['M1'], updateddate };

/** Those two entries as format 1 stores them. Every later release must open these bytes. */
const FORMAT_1 = [
  [
    'uid/entry/a',
    {
      version: 1,
      sealed:
        '9u+9eGeURoZS/gqkj07QXAdg4jYwdgMgILP0xE7pSuAZghq6YZqcI1OC4RMkVcxVrA6SlYHiig4JHIuYlYcK+Kmc/9PELWVphSNKPxibWl546K7pmczWWX5s2ddXAuK0ZmCtrpvBekiWyiEsxCnBb78zpTx9OewmSe+EHQT0fgYmYA==',
    },
  ],
  [
    'uid/entry/s',
    {
      version: 1,
      sealed:
        'AJsVDTYS9Wt4MtsSV1Ajl2ZBiFy6gd1fgf0G6puaghgVJDAqLqLzNBXm4OHAtskTFsaDKpVhjT9fzupSNLbIz7p6YcP69Z+vXu8xZMkaR5O00pqzD/a2lPzZ23BIZgTiLu2D+JI3ct1ALUym/OquaZdSk6YzjHkpqSrvg5IGZncYMt+wvwXLisLo7GkyN1T+ICI=',
    },
  ],
];

const disk = createStore('module-survey', 'outbox');
const log = { warn: jest.fn() };
const vaultOf = (uid, outboxKey) =>
  new Vault({ shelf: indexedDbShelf(), cipher: webCipher, log }, { user: { uid }, outboxKey });

beforeEach(() => clear(disk));

it('opens an outbox of format 1', async () => {
  await setMany(FORMAT_1, disk);
  expect(await vaultOf('uid', KEY).readUnheld()).toEqual([answer, submission]);
});

it('stores nothing readable, and gives it back to its owner alone', async () => {
  await vaultOf('uid', KEY).mirror([answer]);
  expect(JSON.stringify(await entries(disk))).not.toMatch(/M1"|q17"|好/);
  expect(await vaultOf('other', KEY).readUnheld()).toEqual([]);
  expect(await vaultOf('uid', webCipher.newKey()).readUnheld()).toEqual([]);
  expect(await vaultOf('uid', KEY).readUnheld()).toEqual([answer]);
});

it('deletes what this tab is done with, but nothing of another tab or a newer format', async () => {
  await setMany([['uid/entry/n', { version: 2, sealed: '' }]], disk);
  await vaultOf('uid', KEY).mirror([submission]);
  const vault = vaultOf('uid', KEY);
  await vault.mirror([answer]);
  expect(await vault.readUnheld()).toEqual([submission]);
  await vault.mirror([]);
  expect((await entries(disk)).map(([key]) => key)).toEqual(['uid/entry/n', 'uid/entry/s']);
});
