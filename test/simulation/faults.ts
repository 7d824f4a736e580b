/** Faults to plant in the source, one at a time, to see whether the simulation's checks notice. */
export interface Fault {
  name: string;
  file: string;
  /** Text that occurs once in the file, and what takes its place. */
  find: string;
  replace: string;
  /** The name of a kept history that shows it. */
  history: string;
}

type Edit = [find: string, replace: string, history: string];

const inFile = (file: string, faults: Record<string, Edit>) =>
  Object.entries(faults).map(([name, [find, replace, history]]) => ({
    name,
    file,
    find,
    replace,
    history,
  }));

export const FAULTS: Fault[] = [
  ...inFile('src/device/outbox/records.ts', {
    'storage operations are not serialised': [
      'inTime(clock, indexedDb.setMany(records.map(([id, value]) => [keyOf(id), value]))),',
      `new Promise((resolve) => clock.setTimer(400, resolve)).then(() =>
        inTime(clock, indexedDb.setMany(records.map(([id, value]) => [keyOf(id), value])))),`,
      'a comment that an offline phone never saw is shown when the phone replaces it',
    ],
    'local storage is not written': [
      'localStorage.set(keyOf(id), value)',
      'true',
      'a comment in one tab does not erase a draft that only another has shown',
    ],
  }),
  ...inFile('src/device/outbox/outboxStore.ts', {
    'an entry is deleted before its replacement is stored': [
      'if (!isStored) sealed.write(fresh);\n    sealed.delete(obsolete);',
      'sealed.delete(obsolete);\n    if (!isStored) sealed.write(fresh);',
      'the warning stays until every entry is stored, not just the latest',
    ],
    'a tab keeps no list of its own': [
      "sessions.writeTabValue('journal', entries);",
      '',
      'an answer that neither store took survives a reload',
    ],
    'an entry comes back after its refused form has gone': [
      "if (id.endsWith('+')) forget(",
      'if (false) forget(',
      'a comment that was refused and then sent does not come back from a disk that recovers',
    ],
    'a discard is not remembered': [
      'if (options?.discard) discarded.add(',
      'void (',
      'a discarded answer that the disk would not delete is never sent',
    ],
    'unsent work is not mentioned at sign-out': [
      "if (entries.length === 0 && !sealed.hasUnopened) return 'none';",
      "return 'none';",
      'a reload that overtakes a sign-out in another tab still says that work is unsent',
    ],
  }),
  ...inFile('src/device/outbox/sealedEntries.ts', {
    'failing storage is not announced': [
      ": 'failing';",
      ": 'working';",
      'storage recovers while a comment waits for typing to pause',
    ],
    'nothing is stored again once both stores have failed': [
      'this.write([]);',
      '',
      'an answer that neither store took is stored once they work again',
    ],
    'nothing is deleted while local storage is full': [
      'if (due.length === 0) return;',
      'if (due.length === 0 || !this.works.local) return;',
      'a delivered answer is deleted while local storage is full',
    ],
  }),
  ...inFile('src/device/seal.ts', {
    'entries are stored readable': [
      '  version: FORMAT,\n',
      '  version: FORMAT,\n  value,\n',
      'a comment in one tab does not erase a draft that only another has shown',
    ],
  }),
  ...inFile('src/store/outbox/queueSaga.ts', {
    'Dismiss drops waiting entries': [
      'const refused = (yield* select(selectRefused))',
      'const refused = (yield* select(selectEntries))',
      'Dismiss leaves what is waiting',
    ],
    'answers are stamped by the device’s clock': [
      'given, { id: newId(), at: yield* serverNow() }',
      'given, { id: newId(), at: (yield* services()).clock.now() }',
      'the later of two ratings stays, whatever the devices’ clocks say',
    ],
    'a Submit is dropped after an earlier one was refused': [
      'if (!submission) return;',
      "if (!submission || selectRefused(state).some((e) => e.kind === 'submission')) return;",
      'a submission goes though an earlier one was refused',
    ],
  }),
  ...inFile('src/store/outbox/sendSaga.ts', {
    'a refusal is dropped': [
      'outbox.add(refuse(entry, refusal))',
      'outbox.remove([entry.id])',
      'a comment in one tab does not erase a draft that only another has shown',
    ],
    'one module’s closing refuses the submission of the others': [
      'BY_MODULE.includes(refusal) ? partsOf(whole) : [whole]',
      '[whole]',
      'a module is submitted though the other has closed meanwhile',
    ],
    'unseen text is replaced in silence': [
      'if (!older) return;',
      'return;',
      'a write that the SDK held does not replace a comment that came meanwhile',
    ],
  }),
  ...inFile('src/store/outbox/deliver.ts', {
    'an entry is deleted before its acknowledgement': [
      'yield* call(write, server, entry, changes)',
      'void write(server, entry, changes)',
      'a write that the SDK held does not replace a comment that came meanwhile',
    ],
    'an expired token is taken for a refusal': [
      'refused && byDates',
      "refused && (byDates = 'denied')",
      'an expired token is not taken for a change of questions',
    ],
    'a refusal is put down to nothing once the dates have changed': [
      "refusal === 'denied' ? byDates : refusal",
      'refusal',
      'an answer is sent if more time comes just as it is refused',
    ],
    'a submission passes a refused answer that could be accepted': [
      'isWaitingAgain(other, survey, true)',
      'false',
      'a submission waits for a refused answer while the page cannot read the records',
    ],
    'an import’s pause is taken for a refusal': [
      'yield* isPaused(server, label)',
      'false',
      'an answer waits through an import’s pause',
    ],
    'a submission is judged by an outdated cache': [
      "entry.kind === 'submission' || judge(",
      'judge(',
      'a submission waits for a statement that was added meanwhile',
    ],
    'a refused write is judged by the echo of the next': [
      'as stored.\n      yield* catchUp(server);',
      '',
      'two ratings that the SDK held both arrive when their statements have changed places',
    ],
  }),
  ...inFile('src/store/modules/selectors.ts', {
    'the SDK’s echo is taken for thanks': [
      '{ ...record, submitted: false }',
      'record',
      'an offline submission does not lock modules that were reopened meanwhile',
    ],
    'the SDK’s echo is shown under another question': [
      'if (module !== record.key ||',
      'if (true ||',
      'a rating that the SDK held stays with its statement',
    ],
  }),
  ...inFile('src/store/screen.ts', {
    'the form is shown before the key has come': [
      "state.outbox.storage === 'locked'",
      'false',
      'a write that the SDK held does not replace a comment that came meanwhile',
    ],
  }),
  ...inFile('src/store/saga.ts', {
    'there is no watchdog': [
      'call(watchdog),',
      '',
      'a write that the SDK held does not replace a comment that came meanwhile',
    ],
  }),
  ...inFile('src/store/auth/loginRecord.ts', {
    'a late login record replaces a newer one': [
      '[paths.lastLoginAt(user.uid)]: at,',
      '',
      'a login record that is sent late does not replace a newer one',
    ],
  }),
  ...inFile('src/domain/entry.ts', {
    'the answers of two surveys share a slot': [
      '[label, module, field,',
      '[module, field,',
      'the same question is answered offline in both surveys',
    ],
    'comments of one box share a slot': [
      'if (isCommentEntry(entry)) return [originOf(entry)];',
      '',
      'a comment in one tab does not erase a draft that only another has shown',
    ],
    'a tab continues another’s line of drafts': [
      'own.has(origin)',
      'true',
      'typing over an older draft does not erase a later one that only another tab has shown',
    ],
    'the submissions of a survey share a slot': [
      '`${entry.label}/${key}`',
      'entry.label',
      'a click in a tab that cannot read an earlier one does not take its other module away',
    ],
  }),
  ...inFile('src/domain/placement.ts', {
    'an answer keeps to its field, whatever is asked there': [
      'if (!answer.question) return answer;',
      'return answer;',
      'a comment that is being typed is not shown under a reworded question',
    ],
  }),
  ...inFile('src/domain/writes.ts', {
    'answers have no stamps': [
      '[`${module}/editedAt/${field}`]: answer.at,',
      '',
      'a comment in one tab does not erase a draft that only another has shown',
    ],
    'a comment does not name the version that it replaces': [
      '...(seen && {',
      '...(false && {',
      'a write that the SDK held does not replace a comment that came meanwhile',
    ],
  }),
  ...inFile('src/domain/verdict.ts', {
    'an overtaken comment vanishes': [
      "? 'overtaken' : 'done'",
      "? 'done' : 'done'",
      'an offline comment that another device overtakes is shown',
    ],
    'every comment is refused as overtaken': [
      'if (isOvertaken(answer, record)) {',
      'if (isCommentEntry(answer) || isOvertaken(answer, record)) {',
      'a write that the SDK held does not replace a comment that came meanwhile',
    ],
    'a refused answer never waits again': [
      "if (kind === 'submission' || refusal",
      'if (true || refusal',
      'a refused rating is sent before the next submission',
    ],
    'a form that was added is submitted unseen': [
      'const asked = questionsFor(questions, record.forms);',
      'const asked = questionsFor(questions, seen.formsOf?.[record.key]);',
      'a submission waits for a form that was added meanwhile',
    ],
    'unseen questions are submitted': [
      'if (!seen) return false;',
      'return false;',
      'a submission that the SDK held waits for a lecturer who was added meanwhile',
    ],
  }),
  ...inFile('src/site/rules/basis.ts', {
    'the rules do not check an answer’s question': [
      "`${question}.child(${storedName}).val() + '' === ${stated(name)}.val()`",
      "'true'",
      'two ratings that the SDK held both arrive when their statements have changed places',
    ],
    'the rules do not check an answer’s options': [
      'validated(IS_STATED_OPTION)',
      "validated('true')",
      'a rating that the SDK held is not stored under reversed options',
    ],
    'the rules do not pause for an import': [
      'IS_NOT_PAUSED = any(',
      "IS_NOT_PAUSED = any('true', ",
      'a rating that arrives between an import’s check and its write stays with its statement',
    ],
    'a submission is valid for ever': [
      "`now <= ${stated('until')}.val()`,",
      '',
      'a submission that the SDK held waits for a lecturer who was added meanwhile',
    ],
    'the rules let a submission undo a reopening': [
      'any(`!${REOPENED_AT}.isNumber()`,',
      "any('true',",
      'a submission that is sent twice does not lock modules that were reopened in between',
    ],
  }),
  ...inFile('src/site/rules/window.ts', {
    'more time in the survey opens a module that has its own closing day': [
      "hasMoreTime('$module')",
      "hasMoreTime('$module'), hasMoreTime()",
      'more time in the survey does not open a module that has its own closing day',
    ],
  }),
  ...inFile('src/store/auth/signOut.ts', {
    'answers that are to be kept are discarded': [
      'if (discard) outbox',
      'outbox',
      'answers that are kept at an offline sign-out are sent at the next sign-in',
    ],
  }),
  ...inFile('src/domain/duePeriod.ts', {
    'a survey that closes with its semester disappears': [
      'Math.min(start - 1, today - JUST_CLOSED)',
      'start',
      'a survey that closes on its semester’s last day says so on the next',
    ],
  }),
  ...inFile('src/domain/surveyWindow.ts', {
    'a survey ends with its semester': [
      'closesAt !== null && closesAt > periodStart',
      'false',
      'an open survey stays on screen in the next semester',
    ],
  }),
];
