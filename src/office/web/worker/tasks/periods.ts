import type { Context } from '../../../core/survey/context';
import { serverNow, setClock } from '../clock';
import { DatabaseError, DENIED } from '../connect';
import { listPeriods } from '../../../core/survey/listPeriods';

/** What the office's pages need first. Null for someone whom the rules do not take for an officer. */
export async function enterOffice(context: Context) {
  try {
    const clockOffset = await setClock(context.database);
    return { clockOffset, ...(await listPeriods({ ...context, now: serverNow() })) };
  } catch (error) {
    if (error instanceof DatabaseError && error.status === DENIED) return null;
    throw error;
  }
}
