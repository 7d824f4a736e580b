import { listSlice } from '../list';
import { bringsOtherSurvey } from '../period/slice';

/** The student's records as the database reports them, with nothing of what the outbox holds. */
export const modulesSlice = listSlice('modules', ({ records }) => records, bringsOtherSurvey);
