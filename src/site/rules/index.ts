import { paths } from '../../domain/paths';
import type { Settings } from '../../domain/settings';
import { all, any, either, nested, stored, type RuleNode } from '../ruleSyntax';
import { IS_LATER_STAMP, isTextUpTo, LABEL, TIMESTAMP_LIMIT, validated } from './common';
import { recordRules } from './record';
import { withStaff } from './staff';
import { ADDRESS_KEY, EMAIL, isStudent, ownsUserKey } from './student';
import { summaryRules } from './summaries';

function studentRules(settings: Settings): RuleNode {
  const forStudents = { '.read': isStudent(settings) };
  const isOwnUid = all(isStudent(settings), 'auth.uid === $uid');
  // An address gets a new uid if its account is deleted, as in a move to another provider.
  const loginEmail = stored(`${paths.users}/$uid/email`);
  const wasOwnUid = all(
    `${loginEmail}.isString()`,
    `${loginEmail}.val().toLowerCase() === ${EMAIL}`,
  );
  return {
    ...nested(paths.questions, forStudents),
    ...nested(paths.sections, forStudents),
    ...nested(paths.questionnaire(LABEL), forStudents),
    ...nested(paths.period(LABEL), forStudents),
    ...nested(paths.surveyInfos, forStudents),
    ...nested(paths.records(LABEL, '$userKey'), {
      '.read': ownsUserKey(settings),
      $module: recordRules(settings),
    }),
    ...nested(paths.extensionsOf('$addressKey'), {
      '.read': all(isStudent(settings), `$addressKey === ${ADDRESS_KEY}`),
    }),
    ...nested(`${paths.users}/$uid`, {
      '.write': all(isOwnUid, 'newData.exists()'),
      ...validated("newData.hasChildren(['email', 'lastlogin'])"),
      email: validated(`newData.isString() && newData.val().toLowerCase() === ${EMAIL}`),
      lastlogin: validated(isTextUpTo(TIMESTAMP_LIMIT)),
      $other: { '.validate': false },
    }),
    ...nested(paths.lastLoginAt('$uid'), {
      '.write': all(isOwnUid, 'newData.exists()'),
      ...validated(IS_LATER_STAMP),
    }),
    ...nested(paths.outboxKey('$uid'), {
      '.read': all(isStudent(settings), any('auth.uid === $uid', wasOwnUid)),
      '.write': all(isOwnUid, '!data.exists()', 'newData.exists()'),
      // 32 bytes in base64.
      ...validated('newData.isString() && newData.val().matches(/^[A-Za-z0-9+\\/]{43}=$/)'),
    }),
  };
}

/** The Realtime Database's rules file. Whatever it does not name is refused to every user. */
export function generateRules(settings: Settings): { rules: RuleNode } {
  const { officers } = settings;
  const rules = studentRules(settings);
  if (officers.length === 0) return { rules };
  const staffed = withStaff(rules, settings);
  return { rules: settings.summaries ? either(staffed, summaryRules(settings)) : staffed };
}
