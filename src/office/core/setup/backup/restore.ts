/** Puts removed records back. It replaces nothing that a student has done since. */
import { codeOfKey } from '../../../../domain/moduleKey';
import { childrenOf, isObject } from '../../../../domain/values';
import { byCode, counted, formatNumber, listed, surveyInWords } from '../../../text/words';
import { isSameValue, writeEach } from '../../database/database';
import { fingerprintOfEach } from '../../database/fingerprint';
import { change } from '../../survey/change';
import type { Context } from '../../survey/context';
import { requirePeriod } from '../../survey/labels';
import { questionnaireOf } from '../../survey/questionnaire';
import { editRecords, isAnswered } from '../../survey/records';
import {
  addressesIn,
  addToRoster,
  claimKey,
  otherAddressFinder,
  readEntries,
} from '../../survey/roster';
import { checkImport } from '../checkImport';
import { Assigner, isSameOffered, readAssignment, readOffered } from '../teaching/assign';
import { bringInStep } from '../inStep';
import { UnaskedAnswers } from '../unasked';
import { readModuleDetails } from '../../survey/modules';
import { AnswerCheck } from './check';
import { recordsIn, type Backup } from './file';
import { type Message, joined, advice } from '../../../text/message';

export interface RestorePlan {
  backup: Backup;
  check: AnswerCheck;
  warnings: Message[];
  /** The answered fields whose statements have other words now. */
  reworded: string[];
}

/** Throws if the backup holds what no student could have stored. It writes nothing. */
export async function planRestore(given: Context, backup: Backup, corrected: string[] = []) {
  const context = { ...given, label: backup.period };
  await requirePeriod(context);
  await checkImport(context, 'restore');
  const { questions } = await questionnaireOf(context);
  const check = new AnswerCheck(backup, questions, corrected, context.settings.scale);
  const modules = await readModuleDetails(context.database, context.label);
  const allAsked = { questions: questions.map((q) => ({ ...q, forms: undefined })), modules };
  const unasked = new UnaskedAnswers(allAsked, { questions, modules });
  const faults: string[] = [];
  const misfits = new Set<string>();
  for (const { userKey, email, records } of backup.students) {
    for (const { key, value } of records) {
      const place = `${email || userKey} ${codeOfKey(key)}`;
      faults.push(...check.faultsIn(value).map((fault) => `${place}: ${fault}`));
      for (const field of check.misfitsIn(value)) misfits.add(field);
      unasked.add(readAssignment({ key, value }).code, { key, value });
    }
  }
  if (faults.length > 0) {
    const problems = counted(faults.length, 'problem');
    throw new Error(`The backup has ${problems}. ${listed(faults)}. Nothing was written.`);
  }
  const fields = [...misfits].sort(byCode);
  const reworded = fields.filter((field) => check.isReworded(field));
  const warning = [
    `The answers to ${listed(fields)} are not put back, because those questions have changed. They stay in the backup.`,
    ...reworded.slice(0, 1).map((field) => advice('correctField', field)),
  ];
  const warnings = [...(fields.length > 0 ? [joined(warning, ' ')] : []), ...unasked.warnings()];
  return { backup, check, reworded, warnings };
}

/** `current`, with whatever it lacks taken from `saved`. */
export function fillGaps(current: unknown, saved: unknown): unknown {
  if (!isObject(current) || !isObject(saved)) return current ?? saved;
  const keys = [...childrenOf(saved), ...childrenOf(current)].map(({ key }) => key);
  return Object.fromEntries(keys.map((key) => [key, fillGaps(current[key], saved[key])]));
}

const isSubmitted = (record: unknown) => isObject(record) && record.submitted === true;

/** What a record becomes. One that the student is working on is not submitted for them. */
function restored(current: unknown, saved: unknown): unknown {
  if (!isObject(current) || !isObject(saved)) return current ?? saved;
  const isSameSubmission = isSubmitted(saved) && saved.updateddate === current.updateddate;
  if (isSubmitted(current) && !isSameSubmission) return current;
  const { submitted = null, updateddate = null, ...answers } = saved;
  // The groups are the latest import's. Filling gaps in their list would mix two imports.
  const studentGroups = current.studentGroups ?? saved.studentGroups ?? null;
  const filled = { ...(fillGaps(current, answers) as object), studentGroups };
  return isAnswered({ key: '', value: current }) ? filled : { ...filled, submitted, updateddate };
}

/** Puts the backup's students on the roster, and gives them the keys and addresses of today. */
async function enrolAgain(context: Context, backup: Backup) {
  const entries = await readEntries(context);
  const roster = addressesIn(entries);
  const enrolled = new Set(roster.values());
  const elsewhere = otherAddressFinder(entries);
  const students = backup.students.map((student) => {
    if (!student.email) return student;
    // Since the backup, the student may have been renamed, or their key given to another address.
    const email = (!enrolled.has(student.email) && elsewhere(student)?.email) || student.email;
    return { ...student, email, userKey: claimKey(email, roster) };
  });
  const added = students.filter(({ email, userKey }) => email && !entries.has(userKey));
  await addToRoster(
    context,
    new Map(added.map(({ userKey, email, number }) => [userKey, { email, number }])),
  );
  return { students, roster };
}

async function putBack(context: Context, { backup, check }: RestorePlan) {
  const { students, roster } = await enrolAgain(context, backup);
  const offered = await readOffered(context);
  const assigner = new Assigner(offered, roster, context.settings);
  const outcome = { changed: 0, drafts: [] as string[] };
  await writeEach(context, students, async ({ userKey, email, records }) => {
    let before = new Map<string, unknown>();
    let after = before;
    await editRecords(context, userKey, (current) => {
      [before, after] = [new Map(current), current];
      for (const { key, value } of records) {
        const record = { key, value: restored(before.get(key), check.fitting(value)) };
        current.set(key, assigner.inStep(userKey, record));
      }
    });
    for (const { key, value } of records) {
      if (!isSameValue(before.get(key), after.get(key))) outcome.changed++;
      if (isSubmitted(value) && !isSubmitted(after.get(key)))
        outcome.drafts.push(`${email || userKey} ${codeOfKey(key)}`);
      assigner.noteAnswers({ key, value }, after.get(key));
    }
  });
  if (!isSameOffered(offered, await readOffered(context))) await bringInStep(context);
  for (const warning of assigner.coverage.warnings()) context.onWarning(warning);
  return outcome;
}

/** Puts the records back into their own period, and says how many. A second run changes nothing. */
export async function applyRestore(given: Context, plan: RestorePlan): Promise<string[]> {
  const { period, students } = plan.backup;
  const context = { ...given, label: period };
  const total = recordsIn(students).length;
  const records = counted(total, 'record');
  const entry = `Restored a backup of ${records}`;
  const source = fingerprintOfEach(
    students.map((s) => [s.userKey, ...s.records.map((r) => r.key)].join()),
  );
  const { changed, drafts } = await change(context, { action: 'restore', entry, source }, () =>
    putBack(context, plan),
  );
  return [
    `Restored ${formatNumber(changed)} of ${records} into ${surveyInWords(period)}.`,
    changed < total && 'The others are already there, or have been submitted again since.',
    drafts.length > 0 &&
      `${counted(drafts.length, 'submission')} came back only as a draft, because the student has begun again: ${listed(drafts.sort())}. A draft counts once it is submitted.`,
  ].filter((line) => line !== false);
}
