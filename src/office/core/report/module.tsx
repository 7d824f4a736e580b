import { toHex } from '@exodus/bytes/hex.js';
import { formsOf } from '../results/asked';
import { hasQuestions } from '../results/form';
import { useRelease } from './context';
import { FeedbackTables } from './feedback';
import type { ReleasedLecturer, ReleasedModule } from './release';

export const anchorOf = ({ code }: ReleasedModule, lecturer?: ReleasedLecturer): string =>
  `m-${toHex(new TextEncoder().encode(lecturer ? `${code}\n${lecturer.email}` : code))}`;

/** Tells a lecturer of some groups whose answers about the module they are reading. */
const WHOSE_ANSWERS = {
  module: null,
  groups: <p className="quiet">These are the answers of the groups that you teach.</p>,
  substitute: (
    <p className="notice">
      The response rate is that of your groups. The ratings of the module are those of all its
      groups, and comments on it are withheld, because a small group's answers could be worked out
      from yours alone.
    </p>
  ),
};

function LecturerSection(props: { module: ReleasedModule; lecturer: ReleasedLecturer }) {
  const { module, lecturer } = props;
  const forms = formsOf(useRelease().forms, module.formNames);
  const { name, own, groups } = lecturer;
  return (
    <>
      {hasQuestions(forms.aboutLecturer) && (
        <section className="lecturer" id={anchorOf(module, lecturer)}>
          <h3>
            About <bdi>{name}</bdi>
          </h3>
          <FeedbackTables
            subject={`${name} in ${module.code}`}
            forms={forms}
            form="aboutLecturer"
            feedback={own}
            participation={groups ? lecturer : undefined}
          />
        </section>
      )}
      {groups && forms.aboutModule.statements.length > 0 && (
        <section className="lecturer">
          <h3>
            About the module, from the groups of <bdi>{name}</bdi>
          </h3>
          <FeedbackTables
            subject={`${module.code}, groups of ${name}`}
            forms={forms}
            form="aboutModule"
            feedback={groups}
          />
        </section>
      )}
    </>
  );
}

export function ModuleArticle({ module }: { module: ReleasedModule }) {
  const { code, codes, name, whose, feedback, lecturers } = module;
  const forms = formsOf(useRelease().forms, module.formNames);
  return (
    <article id={anchorOf(module)}>
      <h2>
        <span>{codes.join(' / ')}</span> <bdi>{name}</bdi>
      </h2>
      {codes.length > 1 && (
        <p className="quiet">These codes are one class, and are counted together.</p>
      )}
      {WHOSE_ANSWERS[whose]}
      <FeedbackTables
        subject={code}
        forms={forms}
        form="aboutModule"
        feedback={feedback}
        participation={module}
        ofGroups={whose === 'groups'}
      />
      {lecturers.map((lecturer) => (
        <LecturerSection key={lecturer.email} module={module} lecturer={lecturer} />
      ))}
    </article>
  );
}
