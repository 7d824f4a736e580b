import { paths } from '../../../../domain/paths';
import type { Context } from '../../../core/survey/context';
import { planPublication } from '../../../core/release/publication/plan';
import { confirmationOf, describeOtherRecords } from '../../../core/release/archive/close';
import { describeMoreReady, readPublication } from '../../../core/release/publication/status';
import { alterations, readDecisions } from '../../../core/results/screening/decisions';
import { readState, whyNot } from '../../../core/survey/state';

export { cancelClosing, closePeriod, previewClosing } from '../../../core/release/archive/close';
export { readExtent } from '../../../core/release/publication/status';
export { publish, takeBack } from '../../../core/release/publication/publish';
export { eraseStudent, summariseStudent } from '../../../core/privacy/erase';
export { exportStudent } from '../../../core/privacy/export';

/** Where publishing and closing stand. */
export async function readEnding(context: Context) {
  const [state, publication, records] = await Promise.all([
    readState(context),
    readPublication(context),
    context.database.list(paths.surveys(context.label), 1),
  ]);
  const [cannotPublish, cannotClose] = [
    whyNot(context, state, 'publish'),
    whyNot(context, state, 'close'),
  ];
  return {
    cannotPublish,
    cannotClose,
    isFinal: state.phase === 'final',
    publication,
    closing: state.closing?.state,
    hasHiddenWords:
      state.stage === 'closed' && alterations(await readDecisions(context)).length > 0,
    hasRecords: records.length > 0,
    moreReady: describeMoreReady(publication),
    /** What the officer types to close it. */
    confirmation: confirmationOf(context.label),
    /** Before closing, its preview says this. */
    otherRecords: state.stage === 'closed' ? await describeOtherRecords(context) : null,
  };
}

export const previewPublication = async (context: Context) =>
  (await planPublication(context)).summary;
