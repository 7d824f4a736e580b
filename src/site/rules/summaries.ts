/** What the setting `summaries` adds. All of it holds for the live publication alone. */
import { paths } from '../../domain/paths';
import type { Settings } from '../../domain/settings';
import { REPLY_LIMIT } from '../../domain/summary';
import { summaryPaths } from '../../domain/summaryPaths';
import { all, any, either, nested, stored, type RuleNode } from '../ruleSyntax';
import { isTextUpTo, LABEL, validated } from './common';
import { ADDRESS_KEY, isStudent, isVerified } from './student';

const AT = { label: LABEL, version: '$version' };
const LIVE = stored(summaryPaths.live(LABEL));
const LIVE_VERSION = `${stored(paths.summaries(LABEL))}.child(${LIVE}.val())`;

const isListed = (addressKey: string, role: 'teaches' | 'oversees') =>
  all(
    `${LIVE}.isString()`,
    `${LIVE_VERSION}.child('readers').child(${addressKey}).child('${role}').hasChild($module)`,
  );

export function summaryRules(settings: Settings): RuleNode {
  const student = isStudent(settings);
  const isAddressee = isVerified(settings, `$addressKey === ${ADDRESS_KEY}`);
  const oversees = isVerified(settings, isListed(ADDRESS_KEY, 'oversees'));
  const teaches = isVerified(settings, isListed(ADDRESS_KEY, 'teaches'));
  const whileLive = (reader: string) => ({ '.read': all(reader, `${LIVE}.val() === $version`) });
  const isByLecturer = isListed('$addressKey', 'teaches');
  const sent = {
    '.read': all(student, isByLecturer),
    '.write': all(
      isAddressee,
      isByLecturer,
      any('!newData.exists()', "newData.child('at').val() === now"),
    ),
    ...validated("newData.hasChildren(['text', 'at'])"),
    text: validated(all(isTextUpTo(REPLY_LIMIT), 'newData.val().length > 0')),
    at: validated('newData.isNumber()'),
    $other: { '.validate': false },
  };
  const rules: Record<string, RuleNode> = {
    [paths.allSummarised]: { '.read': student },
    [summaryPaths.live(LABEL)]: { '.read': student },
    [summaryPaths.names(AT)]: whileLive(student),
    [summaryPaths.module(AT, '$module')]: whileLive(any(student, teaches, oversees)),
    [summaryPaths.reader(AT, '$addressKey')]: whileLive(isAddressee),
    [summaryPaths.repliesOf(LABEL, '$addressKey')]: { '.read': isAddressee },
    [summaryPaths.reply(LABEL, '$addressKey', '$module')]: {
      '.read': all(oversees, isByLecturer),
      sent,
    },
  };
  return Object.entries(rules)
    .map(([path, rule]) => nested(path, rule))
    .reduce(either);
}
