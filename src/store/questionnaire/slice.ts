import { createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import { serverShutDown } from '../events';
import { periodChanged, surveyPicked } from '../period/slice';

/** Whether the period on screen has a questionnaire of its own, or uses `Question` and `Section`. */
interface QuestionnaireState {
  /** `TOO_NEW`: it is in a later release's format, which this page could misread. */
  status: 'LOADING' | 'LOADED' | 'TOO_NEW';
  isOwn: boolean;
}

const initialState: QuestionnaireState = { status: 'LOADING', isOwn: false };

export const questionnaireSlice = createSlice({
  name: 'questionnaire',
  initialState,
  reducers: {
    reported: (_, { payload }: PayloadAction<QuestionnaireState>) => payload,
    // Rules that know only the spec's paths deny this read, and the survey must work under them.
    // An expired token cancels the read of the records too, so the form waits for both retries.
    denied(state) {
      if (state.status === 'LOADING') state.status = 'LOADED';
    },
  },
  extraReducers: (builder) =>
    builder.addMatcher(isAnyOf(periodChanged, surveyPicked, serverShutDown), () => initialState),
});
