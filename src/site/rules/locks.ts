/**
 * What not even an officer may write. These are validations, so they need no list of officers, and
 * let through the deletions that closing and erasing make.
 */
import { FORMATS } from '../../domain/formats';
import { paths } from '../../domain/paths';
import { all, any, either, nested, stored, type RuleNode } from '../ruleSyntax';
import { LABEL } from './common';

const CLOSING = stored(paths.closing(LABEL));

const isKnown = (format: string, kind: keyof typeof FORMATS) =>
  all(`${format}.isNumber()`, `${format}.val() >= 1`, `${format}.val() <= ${FORMATS[kind]}`);

const SURVEY_FORMAT = stored(paths.surveyFormat(LABEL));

/** Closing has not begun, and no later release has given the survey another format. */
export const IS_UNLOCKED = all(
  `!${CLOSING}.exists()`,
  any(`!${SURVEY_FORMAT}.exists()`, isKnown(SURVEY_FORMAT, 'survey')),
);

const hasState = (closing: string, state: string) =>
  `${closing}.child('state').val() === '${state}'`;
const isArchived = (closing: string) =>
  any(hasState(closing, 'erasing'), hasState(closing, 'closed'));

const VALIDATIONS = {
  [paths.period(LABEL)]: IS_UNLOCKED,
  [paths.surveyInfo(LABEL)]: IS_UNLOCKED,
  [paths.records(LABEL, '$userKey')]: IS_UNLOCKED,
  [`${paths.roster(LABEL)}/$userKey`]: IS_UNLOCKED,
  [`${paths.extensionsOf('$addressKey')}/${LABEL}`]: IS_UNLOCKED,
  [`${paths.reminded(LABEL)}/$mailing/$addressKey`]: IS_UNLOCKED,
  [paths.count(LABEL)]: IS_UNLOCKED,
  // A survey with no questions of its own gets a copy of the live ones before they are replaced.
  [paths.questionnaire(LABEL)]: any(IS_UNLOCKED, `!data.hasChild('${paths.questionKeys}')`),
  // A lecturer's or a dean's address can change after closing.
  [`${paths.teaching(LABEL)}/$module`]: any(IS_UNLOCKED, hasState(CLOSING, 'closed')),
  [`${paths.offerings(LABEL)}/$module`]: any(IS_UNLOCKED, hasState(CLOSING, 'closed')),
  [`${paths.screening(LABEL)}/$comment`]: `!(${hasState(CLOSING, 'copying')})`,
  [paths.surveyFormat(LABEL)]: isKnown('newData', 'survey'),
  [`${paths.archive(LABEL)}/$version/format`]: isKnown('newData', 'archive'),
  [`${paths.published(LABEL)}/$version/$addressKey/$report/format`]: isKnown('newData', 'release'),
  [`${paths.handedOut(LABEL)}/$id/format`]: isKnown('newData', 'release'),
};

export const LOCKS = Object.entries(VALIDATIONS)
  .map(([path, condition]) => nested(path, { '.validate': condition }))
  .reduce(either);

/** Once there is an archive, it is all that is left. It can be replaced, but not dropped. */
export const archiveRules = (isOfficer: string): RuleNode => ({
  ...nested(paths.closing(LABEL), {
    '.write': all(isOfficer, any(`!${isArchived('data')}`, isArchived('newData'))),
  }),
  ...nested(paths.archive(LABEL), {
    '.write': all(
      isOfficer,
      any(`!${isArchived(CLOSING)}`, `newData.hasChild(${CLOSING}.child('version').val())`),
    ),
  }),
});
