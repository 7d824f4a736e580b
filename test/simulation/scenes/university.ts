import fc from 'fast-check';
import { SECOND } from '../../../src/domain/time';
import { FORM_CHOICE, FORM_COMMENT, UNIVERSITY_EDITIONS } from '../world/questions';
import { scene } from './college';
import { answer, either, goOffline, importOneOf, inOrder, lose, maybe, office } from './parts';
import { phone, questionsChange, reconnect, refusedThenAllowed, student } from './parts';
import { nothing, secondTab, submit, withSettings, type Fields, type Obstacle } from './parts';

export const IN_FORMS: Fields = { rating: (module) => FORM_CHOICE[module]!, text: FORM_COMMENT };

const datesOf = (module: string, state: string) => office('moduleDates', { module, state });
const formsOf = (module: string, forms: string) => office('forms', { module, forms });
const importQuestions = importOneOf(UNIVERSITY_EDITIONS);
const answerOther = either(
  phone('answer', { module: 'BIO202', field: 'q1' }),
  phone('type', { module: 'BIO202' }),
);
const changeSurvey = phone('changeSurvey');
const untilMidnight = phone('wait', { duration: 8 * SECOND });

const OBSTACLES: Obstacle[] = [
  [datesOf('ART101', 'closed'), office('moreTime', { student, module: 'ART101' })],
  [datesOf('ART101', 'later'), datesOf('ART101', 'open')],
  [office('period', { state: 'closed' }), datesOf('ART101', 'open')],
  [importQuestions, office('importQuestions', { edition: 'original' })],
];

const formTakenAway = refusedThenAllowed([[formsOf('ART101', 'none'), formsOf('ART101', 'own')]]);

/** Both modules wait to be submitted, and one of them closes. */
const oneCloses = inOrder(
  goOffline,
  maybe(answer),
  maybe(answerOther),
  submit,
  either(datesOf('BIO202', 'closed'), datesOf('BIO202', 'inGrace'), datesOf('BIO202', 'later')),
  reconnect,
  maybe(office('moreTime', { student, module: 'BIO202' })),
  maybe(phone('answerRefusals', { choice: 'resend' })),
);

/** A click is refused for both modules, and the next one covers only one of them. */
const oneIsLeftOut = inOrder(
  goOffline,
  submit,
  either(office('period', { state: 'closed' }), office('importQuestions', { edition: 'oneMore' })),
  reconnect,
  datesOf('ART101', 'open'),
  datesOf('BIO202', 'closed'),
  either(submit, secondTab('submit')),
  maybe(office('moreTime', { student, module: 'BIO202' })),
  maybe(phone('answerRefusals', { choice: 'resend' })),
);

/** At midnight one module closes with its answers waiting, and the other opens. */
const atMidnight = inOrder(
  maybe(secondTab('arrive')),
  goOffline,
  answer,
  maybe(submit),
  untilMidnight,
  answerOther,
  either(nothing, submit, secondTab('submit')),
  reconnect,
);

const formAddedWhileSubmitting = inOrder(
  either(inOrder(goOffline, submit), inOrder(submit, lose)),
  formsOf('ART101', 'more'),
  phone('wait', { duration: 15 * SECOND }),
  reconnect,
  maybe(phone('answerRefusals', { choice: 'resend' })),
);

/** Work waits in one survey while the student is in the other. */
const twoSurveys = inOrder(
  phone('arrive'),
  maybe(changeSurvey),
  either(goOffline, phone('network', { state: 'slow' }), phone('loseAck', { how: 'halfOpen' })),
  answer,
  maybe(submit),
  changeSurvey,
  maybe(either(office('period', { state: 'closed' }), importQuestions)),
  reconnect,
  answer,
  maybe(submit),
);

const withForms = { forms: true, fields: IN_FORMS };

export const universityScene = fc.oneof(
  { weight: 5, arbitrary: scene },
  { weight: 4, arbitrary: withSettings(refusedThenAllowed(OBSTACLES)) },
  { weight: 2, arbitrary: withSettings(questionsChange(importQuestions)) },
  { weight: 3, arbitrary: withSettings(oneCloses, { moduleDates: { BIO202: 'open' } }) },
  {
    weight: 2,
    arbitrary: withSettings(atMidnight, {
      calendar: 'dayEnds',
      moduleDates: { ART101: 'lastDay', BIO202: 'tomorrow' },
    }),
  },
  { weight: 1, arbitrary: withSettings(oneIsLeftOut, { moduleDates: {} }) },
  { weight: 1, arbitrary: withSettings(formAddedWhileSubmitting, withForms) },
  { weight: 2, arbitrary: withSettings(formTakenAway, withForms) },
  { weight: 3, arbitrary: withSettings(twoSurveys, { midterm: 'open' }) },
);
