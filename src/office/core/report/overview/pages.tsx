/** The pages of a report that has an overview: all of them for a file, or one for the staff's pages. */
import type { ReactNode } from 'react';
import { fileNameOf } from '../fileName';
import { anchorOf, ModuleArticle } from '../module';
import type { Release, ReleasedModule } from '../release';
import { anchorOfDepartment, LinkContext, PlaceLink, type Linker } from './links';
import { Overview } from './overview';
import { departmentInWords, divisionsOf, modulesAt, type Drawing, type Place } from './place';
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

const Back = ({ to, name }: { to: Place; name: string }) => (
  <p className="back on-screen">
    <PlaceLink to={to}>
      Back to <bdi>{name}</bdi>
    </PlaceLink>
  </p>
);

const LEFT_OUT = (
  <p className="quiet">
    This overview has no page for each module. Those, with their comments, are in the reports of its
    department and its lecturers.
  </p>
);

export function* pagesOf(release: Release, whole: Unit, drawing: Drawing): Generator<ReactNode> {
  const { place, brief } = drawing;
  const link = place ? onPages : inFiles(release, drawing);
  const page = (content: ReactNode, className?: string, id?: string) => (
    <LinkContext value={link}>
      <section {...(!place && { className, id })}>{content}</section>
    </LinkContext>
  );
  const isAt = (department?: string) =>
    !place || (place.module === undefined && place.department === department);
  const drawn = new Set<ReleasedModule>();
  function* modulePages(within: Place) {
    if (place && place.module === undefined) return;
    const name =
      within.department === undefined ? whole.name : departmentInWords(within.department);
    for (const module of modulesAt(release, release.modules, place ?? within)) {
      if (drawn.has(module) || module.feedback.responses === 0 || !isInFile(module, drawing))
        continue;
      drawn.add(module);
      yield page(
        <>
          <Back to={within} name={name} />
          <ModuleArticle module={module} />
        </>,
        'page',
      );
    }
  }

  const divisions = unitsOf(divisionsOf(release));
  const exists = (at: Place) =>
    at.module === undefined
      ? at.department === undefined ||
        divisions.some((unit) => unit.place.department === at.department)
      : release.modules.some(({ code, feedback }) => code === at.module && feedback.responses > 0);
  if (place && !exists(place)) {
    return yield page(
      <>
        <Back to={{}} name={whole.name} />
        <p>This is no longer in the report.</p>
      </>,
    );
  }
  if (isAt())
    yield page(
      <>
        <Overview unit={whole} />
        {brief === 'alone' && LEFT_OUT}
      </>,
      'first',
    );
  if (place?.module !== undefined) return yield* modulePages({ department: place.department });
  yield* modulePages({});
  for (const unit of divisions) {
    const { department = '' } = unit.place;
    if (!isAt(department)) continue;
    yield page(
      <>
        <Back to={{}} name={whole.name} />
        <Overview unit={unit} />
      </>,
      'page',
      anchorOfDepartment(department),
    );
    yield* modulePages(unit.place);
  }
}
