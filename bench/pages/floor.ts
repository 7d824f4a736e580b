/** The least that a page can do: the SDK and native controls, for the first module only. */
import { isComment, SCALE, statementOf, type Question } from '../../src/domain/questionnaire';
import { signIn, watchSurvey, type SurveyData } from './backend';

function element(tag: string, properties: object, ...children: (Node | string)[]) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function firstModule({ sections, modules: [module], save }: SurveyData) {
  function field(question: Question) {
    const name = question.fieldname;
    const option = (words: string, index: number) => {
      const checked = module[name] === index + 1;
      const onchange = () => save(String(module.modulecode), name, index + 1);
      const radio = element('input', { type: 'radio', name, checked, onchange });
      return element('p', {}, element('label', {}, radio, words));
    };
    const controls = isComment(question) ? [element('textarea', {})] : SCALE.map(option);
    return element('fieldset', {}, element('legend', {}, statementOf(question)), ...controls);
  }
  return sections.flatMap(({ description, questions }) => [
    element('h3', {}, description),
    ...questions.map(field),
  ]);
}

const button = element('button', { onclick: signIn }, 'Sign in to start survey');

watchSurvey((survey) =>
  document.body.replaceChildren(...(survey ? firstModule(survey) : [button])),
);
