import { counted } from '../../text/words';
import { useRelease } from './context';
import { scaleWords } from './scale';

/** How the figures were made. It explains only what this report has. */
export function Method() {
  const { kind, forms, college, modules, settings } = useRelease();
  const { minResponses } = settings;
  const statements = [...forms.aboutModule.statements, ...forms.aboutLecturer.statements];
  const hasLecturers = modules.some(({ lecturers }) => lecturers.length > 0);
  const subjects = hasLecturers ? 'module, lecturer, group' : 'module';
  const isCompared = college.aboutModule && (college.aboutLecturer || kind === 'modules');
  return (
    <>
      <p className="method">
        Only submitted surveys count. A statement's n is how many students rated it, and the numbers
        in its bar are students. {scaleWords(settings).method} SD is the sample standard deviation.
        {statements.some(({ notApplicable }) => notApplicable) &&
          ' N/A is how many chose “Not applicable”, which is in neither n nor any mean.'}
        {statements.some(({ reversed }) => reversed) &&
          ' A reversed statement is shown as it was answered, and is turned round in means of several statements.'}{' '}
        A {subjects} or statement with fewer than {counted(minResponses, 'response')} is withheld:
        it counts in the response rate and{' '}
        {hasLecturers ? 'has no figures of its own' : 'in no other figure'}. Comments are sorted by
        their text.
      </p>
      <p className="method">
        A 95% interval is a mean's margin of error. A module is “Above” or “Below” only if the
        college's mean is outside its interval, and about one in twenty will be so by chance. An
        interval cannot allow for what those who did not answer would have said.
        {!isCompared &&
          " The college's means are left out where a colleague's would follow from them."}
      </p>
    </>
  );
}
