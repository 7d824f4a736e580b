/** A small college in memory, and what its readers are handed. */
import { ADMIN } from '../../mocks/database/caller';
import { Database } from '../../mocks/database/database';
import { parseRules } from '../../mocks/database/rules';
import { storedOwnDates } from '../../src/domain/offering';
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { childrenOf } from '../../src/domain/values';
import { inKeyOrder } from '../../src/office/core/database/keyOrder';
import { releaseIn, reportsIn } from '../../src/office/core/release/publication/published';
import { toStored } from '../../src/office/core/setup/questions/storage';
import { emailOf, keyOf } from '../support/endedPeriod';
import { NOW, PERIOD } from './support';

/** A subtraction test runs once for each unknown, which would be slow over HTTP. */
export function inMemory(data) {
  const stored = new Database({ rules: parseRules({ rules: {} }), now: () => NOW });
  const read = async (path) => structuredClone(stored.read(ADMIN, path));
  const update = async (changes) =>
    void stored.update(ADMIN, '', JSON.parse(JSON.stringify(changes)));
  void update(data);
  return {
    ...{ read, update },
    keys: async (path) => childrenOf(await read(path)).map(({ key }) => key),
    list: async (path, limit) => inKeyOrder(await read(path)).slice(0, limit),
    transact: async (path, next) => update({ [path]: next(await read(path)) }).then(() => true),
  };
}

export const onNovember = (day: number) => Date.parse(`2026-11-${day}T12:00:00+08:00`);

export const contextOn = (database, day: number, more = {}) => ({
  database,
  settings: { ...DEFAULT_SETTINGS, minResponses: 2 },
  label: PERIOD,
  now: onNovember(day),
  onProgress: () => undefined,
  onWarning: () => undefined,
  ...more,
});

/** A survey that closes on 5 November. */
export const surveyOf = (questions, label = PERIOD) => ({
  [`surveyperiod/${label}`]: { start: '01/11/2026', closed: '05/11/2026' },
  [`Questionnaire/${label}`]: toStored({
    questions: questions.map((question, place) => ({ ...question, key: `k${place}` })),
    sections: [],
  }),
});

/** A module with two students, who give the same answers. `closes` is its own day in November. */
export function moduleOf(code, lecturer, given = {}, label = PERIOD) {
  const { closes, head, forms, sameAs, answers = { aims: 1 } } = given;
  const dates =
    closes && storedOwnDates({ start: '', closed: `${closes}/11/2026` }, DEFAULT_SETTINGS);
  const data = {
    [`Offering/${label}/${code}`]: { modulecode: code, forms, sameAs, dates },
    [`Teaching/${label}/${code}`]: head
      ? { department: `Of ${head}`, headEmail: emailOf(head) }
      : null,
  };
  for (const student of [1, 2].map((n) => `${code.toLowerCase()}${n}`)) {
    data[`Roster/${label}/${student}/email`] = emailOf(student);
    data[`Survey/${label}/${student}/${code}`] = {
      ...{ modulecode: code, submitted: true, ...answers },
      taughtBy: { [keyOf(lecturer)]: lecturer },
    };
  }
  return data;
}

/** The releases that are published to one person. */
export async function publishedTo({ database, label }, name: string) {
  const live = await database.read(`Publication/${label}/live`);
  const stored = live && (await database.read(`Published/${label}/${live}/${keyOf(name)}`));
  return reportsIn(stored).map(releaseIn);
}
