import { paths } from '../../domain/paths';
import { BASIS, MAX_OPTIONS, NOT_APPLICABLE } from '../../domain/questionnaire';
import { allowed, refused, update, type RuleCase } from './ruleCase';
import { LABEL, OPEN } from './scratch';

const PACE = { fieldname: 'q3', type: 'bipolar', options: ['Slow', 'Right', 'Fast'] };
const HOURS = Array.from({ length: MAX_OPTIONS }, (_, hours) => `${hours} hours`);

const IN_FORMAT_2 = {
  given: {
    [paths.questionnaire(LABEL)]: {
      format: 2,
      [paths.questions]: {
        a: { ...PACE, statement: 'Pace' },
        b: { fieldname: 'q4', type: 'choice', options: HOURS, statement: 'Work' },
      },
      [paths.questionKeys]: { q3: 'a', q4: 'b' },
      changedAt: { q3: 1000 },
    },
  },
};

const answer = (judged: typeof allowed, name: string, values: object) =>
  judged(name, update(OPEN, values), IN_FORMAT_2);

const STAMPED = { q3: 1, 'editedAt/q3': 2000 };
const basedOn = (options: string[]) => ({
  ...STAMPED,
  [BASIS]: { ...PACE, at: 2000, question: 'a', description: 'Pace', options },
});

export const OPTION_CASES: RuleCase[] = [
  answer(allowed, 'choosing the last of three options', { q3: 3 }),
  answer(refused, 'choosing a fourth of three options', { q3: 4 }),
  answer(allowed, 'choosing the last of the most options', { q4: MAX_OPTIONS }),
  answer(refused, 'choosing one beyond the most options', { q4: MAX_OPTIONS + 1 }),
  answer(allowed, 'clearing a choice', { q4: 0 }),
  answer(refused, 'choosing "Not applicable" where it is not offered', { q4: NOT_APPLICABLE }),
  answer(allowed, "choosing among today's options", basedOn(PACE.options)),
  answer(refused, 'choosing among options that have changed', basedOn(PACE.options.toReversed())),
  answer(refused, "answering a changed question from an earlier release's page", STAMPED),
];
