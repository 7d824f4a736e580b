import { Fragment, memo } from 'react';
import { shallowEqual } from 'react-redux';
import { askedOf, type AskedQuestion } from '../../domain/lecturer';
import { isComment, type QuestionGroup } from '../../domain/questionnaire';
import { isRated } from '../../domain/record';
import { selectIsEditable, selectModule } from '../../store/modules/selectors';
import { selectGroups } from '../../store/questions/selectors';
import { useSelector } from '../hooks';
import { moduleTitle, NOT_APPLICABLE_LABEL } from '../words';
import { Comment } from './Comment';
import { Rating } from './Rating';

/** Column headings for wide screens. Each option carries its own words for everyone else. */
function Scale({ notApplicable }: { notApplicable: boolean }) {
  const scale = useSelector((state) => state.settings.scale);
  return (
    <div className="scale" aria-hidden="true">
      {[...scale, ...(notApplicable ? [NOT_APPLICABLE_LABEL] : [])].map((words, index) => (
        <span key={index}>{words}</span>
      ))}
    </div>
  );
}

const SectionHeader = ({ section, questions }: QuestionGroup) => (
  <>
    <div className="section-header">
      {section.description && <h3>{section.description}</h3>}
      {!questions.every(isComment) && (
        <Scale notApplicable={questions.some((q) => q.notApplicable)} />
      )}
    </div>
    {section.caption && <p className="quiet caption">{section.caption}</p>}
  </>
);

/** Names the module, whose heading may be far above. It stays once rated, so that nothing moves. */
function GapNote({ module, field }: { module: string; field: string }) {
  const text = useSelector((state) => {
    const record = selectModule(state, module);
    const status = isRated(record?.answers[field]) ? 'Now rated' : 'Not rated';
    return record && `${status} in ${moduleTitle(record)}`;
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
  const groups = useSelector(selectGroups)
    .map(({ section, questions }) => ({ section, questions: askedOf(questions, taughtBy) }))
    .filter(({ questions }) => questions.length > 0);
  const offersNotApplicable = groups.some(({ questions }) =>
    questions.some((q) => q.notApplicable),
  );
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
      const Field = isComment(question) ? Comment : Rating;
      return (
        <Fragment key={keyOf(question)}>
          {question.field === gap && <GapNote module={module} field={gap} />}
          <Field module={module} question={question} disabled={disabled} />
        </Fragment>
      );
    }),
  ]);

  return (
    <>
      <p className="intro">
        Below is a list of statements on various aspects of this module. For each statement, please
        indicate the extent you agree or disagree with the statements by ticking the appropriate
        box.
      </p>
      <p className="quiet key-hint">
        With a keyboard, press 1 to 5 to rate a statement and move on, or 0 to clear it.
        {offersNotApplicable && ` Press 6 for “${NOT_APPLICABLE_LABEL}”.`}
      </p>
      {rows}
    </>
  );
});
