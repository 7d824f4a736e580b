import { memo } from 'react';
import { COMMENT_SECTION, SCALE } from '../../domain/questionnaire';
import { selectIsEditable } from '../../store/modules/selectors';
import { selectGroups } from '../../store/questions/selectors';
import { useSelector } from '../hooks';
import { Comment } from './Comment';
import { Rating } from './Rating';

/** Column headings for wide screens. Each option carries its own words for everyone else. */
const Scale = () => (
  <div className="scale" aria-hidden="true">
    {SCALE.map((words) => (
      <span key={words} data-words={words} />
    ))}
  </div>
);

export const ModuleForm = memo(function ModuleForm({ module }: { module: string }) {
  const groups = useSelector(selectGroups);
  const disabled = useSelector((state) => !selectIsEditable(state, module));
  return (
    <>
      <p className="intro">
        Below is a list of statements on various aspects of this module. For each statement, please
        indicate the extent you agree or disagree with the statements by ticking the appropriate
        box.
      </p>
      <p className="quiet key-hint">
        With a keyboard, press 1 to 5 to rate a statement and move on, or 0 to clear it.
      </p>
      {groups.map(({ section, questions }) => {
        const isComments = section.id === COMMENT_SECTION;
        const Field = isComments ? Comment : Rating;
        return (
          <div key={section.id} className="section">
            <div className="section-header">
              {section.description && <h3>{section.description}</h3>}
              {!isComments && <Scale />}
            </div>
            {isComments && section.caption && <p className="quiet caption">{section.caption}</p>}
            {questions.map((question) => (
              <Field key={question.key} module={module} question={question} disabled={disabled} />
            ))}
          </div>
        );
      })}
    </>
  );
});
