import { paths } from '../../../../domain/paths';
import { readClosing } from '../../../core/survey/closing';
import type { Context } from '../../../core/survey/context';
import { planPublication } from '../../../core/release/publication/plan';
import { readPublication } from '../../../core/release/publication/state';
import { whyNotFinal } from '../../../core/results/final';
import { readTiming } from '../../../core/results/load';

export { cancelClosing, closePeriod, previewClosing } from '../../../core/release/archive/close';
export { publish, takeBack } from '../../../core/release/publication/publish';
export { eraseStudent, summariseStudent } from '../../../core/privacy/erase';
export { exportStudent } from '../../../core/privacy/export';

/** Where publishing and closing stand. */
export async function readEnding(context: Context) {
  const [timing, publication, closing, records] = await Promise.all([
    readTiming(context),
    readPublication(context),
    readClosing(context),
    context.database.list(paths.surveys(context.label), 1),
  ]);
  const notFinal = await whyNotFinal(context, timing);
  return { notFinal, publication, closing: closing?.state, hasRecords: records.length > 0 };
}

export const previewPublication = async (context: Context) =>
  (await planPublication(context)).summary;
