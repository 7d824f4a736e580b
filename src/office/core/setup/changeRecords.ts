import { paths } from '../../../domain/paths';
import { refuseIfClosing } from '../survey/closing';
import type { Context } from '../survey/context';
import { logged } from '../survey/log';

/**
 * Logs a change to the enrolments or teaching, and removes the stored response rates, which it
 * outdates: before it, in case it is interrupted, and after it, in case they were counted meanwhile.
 */
export async function changeRecords<T>(context: Context, change: string, work: () => Promise<T>) {
  await refuseIfClosing(context);
  const removeCount = () => context.database.update({ [paths.count(context.label)]: null });
  return logged(context, change, async () => {
    await removeCount();
    const result = await work();
    await removeCount();
    return result;
  });
}
