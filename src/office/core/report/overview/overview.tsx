import { counted } from '../../../text/words';
import type { Forms } from '../../results/lecturers';
import { useRelease } from '../context';
import { MeansTable } from '../headline';
import type { Release } from '../release';
import { OverTime } from './overTime';
import { divisionsOf, modulesAt } from './place';
import { departmentRows, lecturerRows, moduleRows, unitsOf, type Unit } from './rows';
import { RowTables } from './rowTables';
import { Scores, TITLES } from './scores';
import { Standouts } from './standouts';

/** See `referenceOf`. */
const referenceInWords = ({ college }: Release, own: string) =>
  college.aboutModule.length > 0 ? 'the college' : `the ${own}`;

function OfDepartments({ unit, parts }: { unit: Unit; parts: Unit[] }) {
  const release = useRelease();
  const rows = departmentRows(release, unit, parts);
  const lowest = parts.filter(({ totals }) => totals.below > 0);
  return (
    <>
      <Standouts noun="department" against={referenceInWords(release, release.kind)} rows={rows} />
      {lowest.length > 0 && (
        <p>
          {`${counted(lowest.length, 'department')} ${lowest.length > 1 ? 'have' : 'has'} a module that is clearly below. Open a department to see its own list.`}
        </p>
      )}
      <section>
        <h2>All departments</h2>
        <RowTables
          noun="Department"
          own={release.kind}
          form={release.forms.aboutModule}
          rows={rows}
        />
      </section>
    </>
  );
}

function OfModules({ unit }: { unit: Unit }) {
  const release = useRelease();
  const { kind, forms } = release;
  const modules = modulesAt(release, release.modules, unit.place);
  const rows = moduleRows(release, unit, modules);
  const lecturers = lecturerRows(release, unit, modules);
  const own = unit.place.department === undefined ? kind : 'department';
  return (
    <>
      <Standouts noun="module" against={referenceInWords(release, own)} rows={rows} />
      <section>
        <h2>All modules</h2>
        <RowTables noun="Module" own={own} form={forms.aboutModule} rows={rows} />
      </section>
      {lecturers.length > 0 && (
        <section>
          <h2>All lecturers</h2>
          <RowTables noun="Lecturer" own={own} form={forms.aboutLecturer} rows={lecturers} byName />
        </section>
      )}
    </>
  );
}

/** What went well and what to look at, and then a row for each department, or each module and lecturer. */
export function Overview({ unit }: { unit: Unit }) {
  const release = useRelease();
  const isWhole = unit.place.department === undefined;
  const parts = isWhole ? unitsOf(divisionsOf(release)) : [];
  const bySection = (form: keyof Forms) => (
    <MeansTable
      subject={TITLES[form]}
      form={release.forms[form]}
      means={unit.means[form]}
      college={isWhole && release.kind === 'college' ? [] : release.college[form]}
    />
  );
  return (
    <div className="overview">
      {!isWhole && <h2 dir="auto">{unit.name}</h2>}
      <Scores unit={unit} />
      {parts.length > 0 ? <OfDepartments {...{ unit, parts }} /> : <OfModules unit={unit} />}
      <OverTime {...{ unit, parts }} />
      {Object.values(unit.means)
        .flat()
        .some(({ overall }) => overall.n > 0) && (
        <section>
          <h2>By section</h2>
          {bySection('aboutModule')}
          {bySection('aboutLecturer')}
        </section>
      )}
    </div>
  );
}
