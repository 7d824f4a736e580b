import { BASIS, RENAMED, RESERVED_FIELDS } from '../../domain/questionnaire';
import type { Settings } from '../../domain/settings';
import { all, any, type RuleNode } from '../ruleSyntax';
import { IS_COMMENT_POINTER, IS_LECTURER_ANSWER, isModuleAnswer } from './answers';
import { BASIS_HOLDS, BASIS_PARTS, IS_NOT_PAUSED, isForTodaysQuestion } from './basis';
import { HAS_NO_PRIORITY, IS_LATER_STAMP, isTextUpTo, TIMESTAMP_LIMIT } from './common';
import { ownsUserKey } from './student';
import { isWithinWindow } from './window';

/** An answer that waited on a device may name its lecturer by an address that they no longer have. */
function isTaughtBy(record: string): string {
  const has = (key: string) => `${record}.child('taughtBy').child(${key}).exists()`;
  const present = `${record}.child('${RENAMED}').child($lecturer)`;
  return any(has('$lecturer'), all(`${present}.isString()`, has(`${present}.val()`)));
}

/**
 * Writes are granted field by field, and never for null, so that no write can remove anything. What a
 * field takes is part of its grant: a validation would need a waiver that repeats the list of officers.
 */
export function recordRules(settings: Settings): RuleNode {
  const { commentField } = settings;
  const writable = (...conditions: string[]) => ({
    '.write': all(ownsUserKey(settings), 'newData.exists()', HAS_NO_PRIORITY, ...conditions),
  });
  const readOnly = Object.fromEntries(RESERVED_FIELDS.map((name) => [name, { '.write': false }]));
  const record = (levelsUp: number) => `newData${'.parent()'.repeat(levelsUp)}`;
  const stampOf = (itsRecord: string, answer: string) =>
    writable(IS_LATER_STAMP, `${itsRecord}.${answer}.exists()`, isForTodaysQuestion(itsRecord));
  return {
    '.validate': all(
      'data.hasChildren()',
      "data.child('submitted').val() !== true",
      isWithinWindow(settings),
      IS_NOT_PAUSED,
    ),
    ...readOnly,
    submitted: writable('newData.val() === true'),
    updateddate: writable(
      isTextUpTo(TIMESTAMP_LIMIT),
      `${record(1)}.child('submitted').val() === true`,
    ),
    $field: writable(isModuleAnswer(commentField)),
    aboutLecturer: {
      $lecturer: {
        $field: writable(isTaughtBy(record(3)), IS_LECTURER_ANSWER),
      },
    },
    editedAt: {
      ...readOnly,
      $field: stampOf(record(2), 'child($field)'),
      aboutLecturer: {
        $lecturer: {
          $field: stampOf(record(4), "child('aboutLecturer').child($lecturer).child($field)"),
        },
      },
    },
    [BASIS]: { ...writable(BASIS_HOLDS), ...BASIS_PARTS },
    commentFor: { $field: writable(IS_COMMENT_POINTER) },
  };
}
