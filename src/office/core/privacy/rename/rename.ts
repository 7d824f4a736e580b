/** Moves all that is stored under one address to another, in every survey of every period. */
import { paths } from '../../../../domain/paths';
import { Refused } from '../../../text/failure';
import { surveyInWords } from '../../../text/words';
import type { NeededBackup } from '../../setup/backup/remove';
import { change, type Change } from '../../survey/change';
import type { Context } from '../../survey/context';
import { bySurvey, labelsWith } from '../../survey/labels';
import { requireAllowed } from '../../survey/state';
import { readChanges } from '../../survey/unfinished';
import { readAddresses, type Addresses } from './addresses';
import { moveLecturer, reviewLecturer } from './lecturer';
import { moveStudent, reviewStudent, stopSelfRating } from './student';
import { type Message, say } from '../../../text/message';

interface PeriodPlan {
  label: string;
  /** What moves, in words. */
  line: string;
  isLecturer: boolean;
  needed: NeededBackup | null;
}

export interface RenamePlan extends Addresses {
  periods: PeriodPlan[];
  warnings: Message[];
}

/** It is stored until the rename has finished, so that any officer can see what to finish. */
const sourceOf = ({ from, to }: Addresses) => `from ${from} to ${to}`;

/** Null if the period has nothing under the old address. */
async function planPeriod(context: Context, addresses: Addresses): Promise<PeriodPlan | null> {
  const { label, onWarning } = context;
  const student = await reviewStudent(context, addresses);
  const asLecturer = await reviewLecturer(context, addresses, student.moves.length > 0);
  const { unfinished } = await readChanges(context);
  const wasCutOff = unfinished.some(({ source }) => source === sourceOf(addresses));
  const moves = [...student.moves, ...asLecturer];
  if (moves.length === 0 && !wasCutOff) return null;
  const { publication } = await requireAllowed(context, 'rename');
  if (publication !== 'unpublished' && student.needed) {
    onWarning(
      `The published reports of ${surveyInWords(label)} count both addresses, and stay as they are.`,
    );
  }
  return {
    label,
    line: `${surveyInWords(label)}: ${moves.join('; ') || 'the rest of a change that was cut off'}.`,
    isLecturer: asLecturer.length > 0 || wasCutOff,
    needed: student.needed,
  };
}

/** It writes nothing, and throws if there is nothing to move or the addresses are two people's. */
export async function planRename(given: Context, typed: Addresses): Promise<RenamePlan> {
  const addresses = readAddresses(typed);
  const plan: RenamePlan = { ...addresses, periods: [], warnings: [] };
  const onWarning = (warning: Message) => void plan.warnings.push(warning);
  const trees = [
    paths.roster,
    paths.surveys,
    paths.teaching,
    paths.offerings,
    paths.published,
    paths.changes,
    paths.closing,
  ];
  const labels = await Promise.all(trees.map((pathOf) => labelsWith(given.database, pathOf)));
  for (const label of [...new Set(labels.flat())].sort(bySurvey)) {
    const period = await planPeriod({ ...given, label, onWarning }, addresses);
    if (period) plan.periods.push(period);
  }
  if (plan.periods.length > 0) return plan;
  const reason = plan.warnings[0] ?? `No student, lecturer or head has the address ${plan.from}.`;
  throw new Refused(say`${reason} Nothing was changed.`);
}

/** What must be saved first: the records of which only one of two can count. */
export const backupsFor = ({ periods }: RenamePlan): NeededBackup[] =>
  periods.flatMap(({ needed }) => needed ?? []);

/**
 * It begins in every period before it moves anything. So wherever it is cut off, each period that it
 * has not gone through stays unfinished, and is not published or closed.
 */
export async function applyRename(given: Context, plan: RenamePlan): Promise<void> {
  const latest = plan.periods.at(-1);
  if (!latest) return;
  const context = { ...given, label: latest.label };
  const entry = "Changed one person's address";
  const rename: Change = { action: 'rename', entry, source: sourceOf(plan) };
  await change(context, rename, async () => {
    await applyRename(given, { ...plan, periods: plan.periods.slice(0, -1) });
    if (latest.isLecturer) await moveLecturer(context, plan);
    await moveStudent(context, plan);
    await stopSelfRating(context, plan.to);
  });
}
