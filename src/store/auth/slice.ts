import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { Unsent } from '../../domain/session';
import type { User } from '../../domain/student';

/** What last signed someone in or out. */
export type Cause = 'start' | 'button' | 'anotherTab' | 'idle' | 'expired';

export interface AuthState {
  /** Unknown at the start, and while a student's data is being erased. */
  status: 'unknown' | 'signedIn' | 'signedOut';
  user: User | null;
  cause: Cause;
  /** What the session that last ended in this tab left unsent. */
  unsent: Unsent;
  /** The tick in "keep me signed in on this device". */
  keep: boolean;
  /** What a signed-in student is being told or asked. */
  prompt: 'none' | 'idle' | 'sendingBeforeSignOut' | 'unsentAtSignOut';
}

const initialState: AuthState = {
  status: 'unknown',
  user: null,
  cause: 'start',
  unsent: 'none',
  keep: false,
  prompt: 'none',
};

export const authSlice = createSlice({
  name: 'auth',
  initialState,
  reducers: {
    keepTicked(state, { payload }: PayloadAction<boolean>) {
      state.keep = payload;
    },
    signedIn: (_, { payload }: PayloadAction<{ user: User; cause: Cause }>): AuthState => ({
      ...initialState,
      ...payload,
      status: 'signedIn',
    }),
    signOutClicked(state) {
      if (state.status === 'signedIn') state.prompt = 'sendingBeforeSignOut';
    },
    unsentRemained(state) {
      state.prompt = 'unsentAtSignOut';
    },
    idleWarned(state) {
      state.prompt = 'idle';
    },
    stayClicked(state) {
      state.prompt = 'none';
    },
    /** The root reducer forgets the student on this action. */
    signOutBegan: () => initialState,
    signedOut: (_, { payload }: PayloadAction<{ cause: Cause; unsent: Unsent }>): AuthState => ({
      ...initialState,
      ...payload,
      status: 'signedOut',
    }),
  },
});

/** Carries an id if the sign-in began before the app had loaded. */
export const signInClicked = createAction<string | undefined>('auth/signInClicked');
export const keepUnsentClicked = createAction('auth/keepUnsentClicked');
export const discardClicked = createAction('auth/discardClicked');

export const {
  keepTicked,
  signedIn,
  signOutClicked,
  unsentRemained,
  idleWarned,
  stayClicked,
  signOutBegan,
  signedOut,
} = authSlice.actions;
