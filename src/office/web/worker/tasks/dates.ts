import type { Context } from '../../../core/survey/context';
import { readWindow } from '../../../core/survey/records';
import { warnOfStaleInstants } from '../../../core/setup/dates';

export { setDates } from '../../../core/setup/dates';

export async function readDates(context: Context) {
  await warnOfStaleInstants(context);
  return readWindow(context);
}
