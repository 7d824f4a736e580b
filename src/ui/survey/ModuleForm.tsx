import { Fragment, memo } from 'react';
import { shallowEqual } from 'react-redux';
import { askedOf, type AskedQuestion } from '../../domain/lecturer';
import { questionsFor } from '../../domain/offering';
import { isComment, type QuestionGroup } from '../../domain/questionnaire';
import { isRated } from '../../domain/record';
import { selectIsEditable, selectModule } from '../../store/modules/selectors';
import { selectGroups } from '../../store/questions/selectors';
import { useSelector } from '../hooks';
import { useT } from '../translator';
import { moduleTitle } from '../words';
import { Comment } from './Comment';
import { Instructions } from './Instructions';
import { shareTheScale } from './optionLayout';
import { Rating } from './Rating';
import { useWords } from './useWords';

/** Column headings for wide screens. Each option carries its own words for everyone else. */
function Scale({ questions }: Pick<QuestionGroup, 'questions'>) {
  const words = useWords();
  const offering = questions.find((q) => q.notApplicable);
  const texts = [
    ...words.optionsOf(questions.find((q) => !isComment(q)) ?? {}),
    ...(offering ? [words.notApplicableOf(offering)] : []),
  ];
  return (
    <div className="scale" aria-hidden="true">
      {texts.map((text, index) => (
        <span key={index} {...text} />
      ))}
    </div>
  );
}

function SectionHeader({ section, questions }: QuestionGroup) {
  const words = useWords();
  return (
    <>
      <div className="section-header">
        {section.description && (
          <h3>
            <span {...words.of(section, 'description')} />
          </h3>
        )}
        {!questions.every(isComment) && shareTheScale(questions) && <Scale questions={questions} />}
      </div>
      {section.caption && (
        <p className="quiet caption">
          <span {...words.of(section, 'caption')} />
        </p>
      )}
    </>
  );
}

/** Names the module, whose heading may be far above. It stays once rated, so that nothing moves. */
function GapNote({ module, field }: { module: string; field: string }) {
  const t = useT();
  const text = useSelector((state) => {
    const record = selectModule(state, module);
    if (!record) return null;
    const values = { module: moduleTitle(record) };
    return isRated(record.answers[field])
      ? t('Now rated in {module}', values)
      : t('Not rated in {module}', values);
  });
  return <p className="gap-note">{text}</p>;
}

const wordsOf = ({ lecturer, description }: AskedQuestion) => `${lecturer?.key}: ${description}`;

interface Props {
  module: string;
  /** The field of the statement that a link on the Submit step has led to. */
  gap: string | null;
}

export const ModuleForm = memo(function ModuleForm({ module, gap }: Props) {
  const taughtBy = useSelector((state) => selectModule(state, module)?.taughtBy, shallowEqual);
  const forms = useSelector((state) => selectModule(state, module)?.forms, shallowEqual);
  const groups = useSelector(selectGroups)
    .map(({ section, questions }) => ({
      section,
      questions: askedOf(questionsFor(questions, forms), taughtBy),
    }))
    .filter(({ questions }) => questions.length > 0);
  const disabled = useSelector((state) => !selectIsEditable(state, module));

  // One flat list keyed by words: a question that the office moves, to another section or another
  // field, keeps its element, and with it the focus and the caret. No other question gets them.
  const asked = groups.flatMap(({ questions }) => questions);
  const keyOf = (question: AskedQuestion) => {
    const isRepeated = asked.some(
      (other) => other !== question && wordsOf(other) === wordsOf(question),
    );
    return isRepeated
      ? `${question.section} ${question.field} ${wordsOf(question)}`
      : wordsOf(question);
  };
  const rows = groups.flatMap(({ section, questions }) => [
    <SectionHeader key={`section ${section.id}`} section={section} questions={questions} />,
    ...questions.map((question) => {
      const field = { module, question, disabled };
      return (
        <Fragment key={keyOf(question)}>
          {question.field === gap && <GapNote module={module} field={gap} />}
          {isComment(question) ? (
            <Comment {...field} />
          ) : (
            <Rating {...field} underScale={shareTheScale(questions)} />
          )}
        </Fragment>
      );
    }),
  ]);

  return (
    <>
      <Instructions questions={asked} />
      {rows}
    </>
  );
});
