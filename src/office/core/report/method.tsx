import type { Question } from '../../../domain/questionnaire';
import { counted } from '../../text/words';
import { batteriesOf } from '../results/batteries';
import { tallyOf } from '../results/form';
import type { Forms } from '../results/lecturers';
import { useRelease } from './context';
import type { Release } from './release';
import { collegeScale, halfOf, isOnCollegeScale } from './scale';

function onCollegeScale(settings: Release['settings']): string {
  const { options, share, hasMiddle } = collegeScale(settings);
  const middle = options[halfOf(options)] ?? '';
  return `“${share.name}” ${hasMiddle ? `leaves out ${middle}, which is neutral` : `includes ${middle}`}.`;
}

function onScales(statements: Question[], settings: Release['settings']): string {
  const ratings = statements.filter((question) => tallyOf(question) === 'mean');
  return [
    ratings.some((question) => isOnCollegeScale(question, settings)) && onCollegeScale(settings),
    ratings.some((question) => !isOnCollegeScale(question, settings)) &&
      'A mean counts the options from 1, whatever their labels. “Better side” leaves out a middle option.',
    statements.some(({ options, forms }) => options ?? forms) &&
      'Statements are averaged only with those on the same scale and in the same forms, and compared only with modules that were asked them.',
    statements.some((question) => tallyOf(question) === 'lean') &&
      'Where the middle is best, the lean says on which side of it the average answer lies. It is “within margin” if that could be chance.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** Why some of the college's means are missing, if they are. */
function onCollegeMeans({ kind, forms, college, settings, formative, waiting }: Release): string {
  if (formative) return ' This survey is for its lecturers alone, and is compared with nothing.';
  if (waiting) return " The college's means follow when every module has finished.";
  const hasAll = (form: keyof Forms) =>
    college[form].length === batteriesOf(forms[form], settings.scale).length;
  return hasAll('aboutModule') && (kind === 'modules' || hasAll('aboutLecturer'))
    ? ''
    : " The college's means are left out where a colleague's would follow from them.";
}

function onDepartmentMeans({ departments, college }: Release): string {
  const lacks = (form: keyof Forms) =>
    departments.some(({ means }) => means[form].length < college[form].length);
  return lacks('aboutModule') || lacks('aboutLecturer')
    ? " The college stands in for a department whose mean would give a colleague's away."
    : '';
}

const ON_GROUPS =
  ' Several groups of yours are also shown apart, but not in a cross-listed class, nor where the results were imported or archived without their groups.';

/** How the figures were made. It explains only what this report has. */
export function Method() {
  const release = useRelease();
  const { forms, modules, settings } = release;
  const { minResponses } = settings;
  const statements = [...forms.aboutModule.statements, ...forms.aboutLecturer.statements];
  const hasLecturers = modules.some(({ lecturers }) => lecturers.length > 0);
  const subjects = hasLecturers ? 'module, lecturer, group' : 'module';
  return (
    <section className="method">
      <h2>How these figures are made</h2>
      <p>
        Only submitted surveys count. A statement's n is how many students rated it, and the numbers
        in its bar are students. {onScales(statements, settings)} SD is the sample standard
        deviation.
        {statements.some(({ notApplicable }) => notApplicable) &&
          ' N/A is how many chose “Not applicable”, which is in neither n nor any mean.'}
        {statements.some(({ reversed }) => reversed) &&
          ' A reversed statement is shown as it was answered, and is turned round in means of several statements.'}{' '}
        A {subjects} or statement with fewer than {counted(minResponses, 'response')} is withheld:
        it counts in the response rate and{' '}
        {hasLecturers ? 'has no figures of its own' : 'in no other figure'}. Comments are sorted by
        their text.
      </p>
      <p>
        A 95% interval is a mean's margin of error. In a chart, the dot is the mean, the band is its
        interval, and an upright line is the mean that it is compared with. A module is “Above” or
        “Below” only if that mean is outside its interval, and about one in twenty will be so by
        chance. It is “Up” or “Down” only if chance would move it so far less than once in a hundred
        times. An interval cannot allow for what those who did not answer would have said.
        {onCollegeMeans(release)}
        {onDepartmentMeans(release)}
      </p>
      <p>
        A statement is among the strongest, or worth attention, if the same students rated it
        clearly higher or lower than their usual statement. This allows for the size of the class
        and for the number of statements, so a small class may have none.
        {release.kind === 'lecturer' && ON_GROUPS}
      </p>
      {release.totals && (
        <p>
          An overview says “clearly above” or “clearly below” more sparingly. It allows for the size
          of each class and for the length of the list, so that fewer than one list in twenty names
          anything by chance. It also leaves out gaps of under 0.2 on five points. “Change” is since
          the last time that you were given, and a small one may be chance.
        </p>
      )}
    </section>
  );
}
