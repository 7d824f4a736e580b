import { formsOf } from '../results/asked';
import type { Forms } from '../results/lecturers';
import { totalOf } from '../results/tally';
import { useRelease } from './context';
import { MeansTable, ResponseRate } from './headline';
import { anchorOf } from './module';
import { OverviewTables } from './overviewTables';
import type { Means } from './release';

interface Props {
  means: Record<keyof Forms, Means[]>;
  headlineOnly: boolean;
}

/** The overall figures and a row for each module and lecturer, which is also the table of contents. */
export function Overview({ means, headlineOnly }: Props) {
  const { kind, name, forms, college, modules } = useRelease();
  const isCollege = kind === 'college';
  const overall = (form: keyof Forms) => (
    <MeansTable
      subject={isCollege ? 'The college' : name}
      form={forms[form]}
      means={means[form]}
      college={isCollege ? [] : college[form]}
    />
  );
  const ofModules = modules.map((module) => ({ ...module, module, anchor: anchorOf(module) }));
  const ofLecturers = modules
    .filter(({ formNames }) => formsOf(forms, formNames).aboutLecturer.statements.length > 0)
    .flatMap((module) =>
      module.lecturers.map((l) => ({ ...l, module, anchor: anchorOf(module, l), feedback: l.own })),
    );
  return (
    <>
      <section>
        <h2>All modules</h2>
        <div className="headline">
          <ResponseRate of={totalOf(modules)} noun="enrolment" />
          {overall('aboutModule')}
        </div>
        {!headlineOnly && <OverviewTables title="Module" form="aboutModule" rows={ofModules} />}
      </section>
      {ofLecturers.length > 0 && (
        <section>
          <h2>All lecturers</h2>
          <div className="headline">{overall('aboutLecturer')}</div>
          {!headlineOnly && (
            <OverviewTables title="Module and lecturer" form="aboutLecturer" rows={ofLecturers} />
          )}
        </section>
      )}
    </>
  );
}
