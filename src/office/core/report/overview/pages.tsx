/** The pages of a report that has an overview: all of them for a file, or one for the staff's pages. */
import { useRelease } from '../context';
import { fileNameOf } from '../fileName';
import { anchorOf, ModuleArticle } from '../module';
import type { Release, ReleasedModule } from '../release';
import { anchorOfDepartment, LinkContext, PlaceLink, type Linker } from './links';
import { Overview } from './overview';
import {
  departmentInWords,
  divisionsOf,
  hasPage,
  modulesAt,
  type Drawing,
  type Place,
} from './place';
import { unitsOf, type Unit } from './rows';

const onPages: Linker = (place) => ({ href: '#', 'data-place': JSON.stringify(place) });

function isInFile({ departments }: ReleasedModule, { brief }: Drawing): boolean {
  return brief === undefined || (brief === 'besideDepartments' && departments.length === 0);
}

function inFiles({ modules, departments }: Release, drawing: Drawing): Linker {
  const byCode = new Map(modules.map((module) => [module.code, module]));
  return ({ department, module: code }) => {
    const module = code === undefined ? undefined : byCode.get(code);
    if (!module)
      return { href: `#${department === undefined ? 'top' : anchorOfDepartment(department)}` };
    if (isInFile(module, drawing)) return { href: `#${anchorOf(module)}` };
    if (drawing.brief === 'alone') return null;
    const file = fileNameOf({ kind: 'department', id: department ?? departments[0]?.name ?? '' });
    return { href: `${encodeURIComponent(file)}#${anchorOf(module)}` };
  };
}

function Back({ to }: { to: Place }) {
  const { name } = useRelease();
  return (
    <p className="back on-screen">
      <PlaceLink to={to}>
        Back to <bdi>{to.department === undefined ? name : departmentInWords(to.department)}</bdi>
      </PlaceLink>
    </p>
  );
}

const DepartmentPage = ({ unit }: { unit: Unit }) => (
  <>
    <Back to={{}} />
    <Overview unit={unit} />
  </>
);

const ModulePage = ({ module, within }: { module: ReleasedModule; within: Place }) => (
  <>
    <Back to={within} />
    <ModuleArticle module={module} />
  </>
);

function PageAt({ whole, place: { department, module: code } }: { whole: Unit; place: Place }) {
  const release = useRelease();
  const module = release.modules.find((each) => each.code === code && hasPage(each));
  if (module) return <ModulePage module={module} within={{ department }} />;
  const unit = unitsOf(divisionsOf(release)).find(({ place }) => place.department === department);
  if (code === undefined && department === undefined) return <Overview unit={whole} />;
  if (code === undefined && unit) return <DepartmentPage unit={unit} />;
  return (
    <>
      <Back to={{}} />
      <p>This is no longer in the report.</p>
    </>
  );
}

/** Each department is followed by its modules. One that is in two follows the first. */
function* pagesOfFile(release: Release, whole: Unit, drawing: Drawing) {
  const left = new Set(release.modules.filter((each) => hasPage(each) && isInFile(each, drawing)));
  for (const unit of [whole, ...unitsOf(divisionsOf(release))]) {
    const { department } = unit.place;
    const overview =
      department === undefined ? (
        <section className="first">
          <Overview unit={unit} />
          {drawing.brief === 'alone' && (
            <p className="quiet">
              Each module's own page, with its comments, is in the reports of its department and its
              lecturers.
            </p>
          )}
        </section>
      ) : (
        <section className="page" id={anchorOfDepartment(department)}>
          <DepartmentPage unit={unit} />
        </section>
      );
    yield overview;
    for (const module of modulesAt(release, release.modules, unit.place)) {
      if (!left.delete(module)) continue;
      yield (
        <section className="page">
          <ModulePage module={module} within={unit.place} />
        </section>
      );
    }
  }
}

export function* pagesOf(release: Release, whole: Unit, drawing: Drawing) {
  const { place } = drawing;
  const link = place ? onPages : inFiles(release, drawing);
  const pages = place
    ? [
        <section>
          <PageAt {...{ whole, place }} />
        </section>,
      ]
    : pagesOfFile(release, whole, drawing);
  for (const page of pages) yield <LinkContext value={link}>{page}</LinkContext>;
}
