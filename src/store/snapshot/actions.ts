import { createAction } from '@reduxjs/toolkit';
import type { Question, Section } from '../../domain/questionnaire';
import type { ModuleRecord } from '../../domain/record';
import type { SurveyWindow } from '../../domain/surveyWindow';

/** The survey as the server last reported it: what a reload paints before the network answers. */
export interface Snapshot {
  label: string;
  clockOffset: number;
  window: SurveyWindow;
  questions: Question[];
  sections: Section[];
  records: ModuleRecord[];
}

export const snapshotRestored = createAction<Snapshot>('snapshot/restored');
