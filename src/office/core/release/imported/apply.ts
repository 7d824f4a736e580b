/** Stores the archive, which closes the period, and then the note by which later reports compare. */
import { paths } from '../../../../domain/paths';
import { Refused } from '../../../text/failure';
import { counted, surveyInWords } from '../../../text/words';
import { removalOf } from '../../database/batches';
import { everyAudience } from '../../results/audience';
import { asLoaded } from '../../results/load';
import { figuresFingerprint, type Results } from '../../results/results';
import { change } from '../../survey/change';
import type { Context } from '../../survey/context';
import { describeUnfinished } from '../../survey/reasons';
import { answersOf, carriedOver } from '../answers';
import { replaceArchive } from '../archive/replace';
import { handOutOf, handOutPath, IMPORTED, isOfFiles, storedHandOut } from '../handOuts';
import { editState } from '../publication/state';
import { requireImportable, type ResultsPlan } from './plan';

const answersIn = (results: Results) => answersOf({ results, decisions: new Map() });

/** After an interruption, importing the same file again finishes the job. */
export async function applyResults(context: Context, plan: ResultsPlan): Promise<void> {
  const { database, label } = context;
  const { results, before, replaces } = plan;
  const loaded = asLoaded(context, { phase: 'final' }, results);
  const handOut = storedHandOut(handOutOf(loaded, everyAudience(loaded)));
  const entry = `Imported the results of ${counted(results.modules.length, 'module')}`;
  const given = { entry, source: figuresFingerprint(results) };

  await change(
    context,
    { ...given, action: 'importResults', replaces: ['importResults'] },
    async (state) => {
      const other = state.unfinished.find(({ action }) => action !== 'importResults');
      if (other) throw new Refused(`${describeUnfinished(context, other)} Nothing was written.`);
      await requireImportable(context);
      // First, so that an interruption leaves no figure that the archive contradicts.
      if (replaces) {
        const noted = (await database.keys(paths.handedOut(label))).filter(isOfFiles);
        if (noted.length > 0)
          await database.update(removalOf(noted.map((id) => handOutPath(label, id))));
      }
      // The list of periods is made from these and the dates, which an imported one need not have.
      if (!before) await database.update({ [`${paths.surveyInfo(label)}/hasImport`]: true });
      const first = { state: 'closed', screening: '', isImported: true } as const;
      if (!(await replaceArchive(context, before?.version, results, {}, first))) {
        throw new Refused(
          `${surveyInWords(label)} has changed since this file was checked. Nothing was written.`,
        );
      }
      await database.update({ [handOutPath(label, IMPORTED)]: handOut });
      if (!before || replaces) return;
      // The other form's ratings alter no figure that has been saved as a file.
      const [then, now] = [answersIn(before.results), answersIn(results)];
      await editState(context, (noted) =>
        noted.live ? noted : { ...noted, ...carriedOver(noted, then, now) },
      );
    },
  );
}
