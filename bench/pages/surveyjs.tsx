/** The same survey in SurveyJS, as its React tutorial sets it up: a JSON model and one component. */
import { createRoot } from 'react-dom/client';
import { Model } from 'survey-core';
import 'survey-core/survey-core.fontless.css'; // The default sheet would also fetch a web font.
import { Survey } from 'survey-react-ui';
import { isComment, SCALE, statementOf } from '../../src/domain/questionnaire';
import { signIn, watchSurvey, type SurveyData } from './backend';

const choices = SCALE.map((text, index) => ({ value: index + 1, text }));

function modelOf({ sections, modules, save }: SurveyData) {
  const pages = modules.map((module) => ({
    title: `${module.modulecode} ${module.modulename}`,
    elements: sections.map(({ id, description, questions }) => ({
      type: 'panel',
      name: `${module.modulecode}_${id}`,
      title: description,
      elements: questions.map((question) => ({
        name: `${module.modulecode}_${question.fieldname}`,
        title: statementOf(question),
        defaultValue: module[question.fieldname],
        ...(isComment(question) ? { type: 'comment' } : { type: 'radiogroup', choices }),
      })),
    })),
  }));
  const model = new Model({ pages });
  model.onValueChanged.add((_, { name, value }) => {
    const [module, field] = name.split('_');
    save(module, field, value);
  });
  return model;
}

const root = createRoot(document.body.appendChild(document.createElement('div')));

watchSurvey((survey) =>
  root.render(
    survey ? (
      <Survey model={modelOf(survey)} />
    ) : (
      <button onClick={signIn}>Sign in to start survey</button>
    ),
  ),
);
