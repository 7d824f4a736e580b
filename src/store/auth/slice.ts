import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { Unsent } from '../../domain/session';
import type { VerifyOutcome, VerifyStep } from '../../domain/signIn';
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
  /** A sign-in that was refused because its address has an account under another provider. */
  refused: { email: string; provider: string } | null;
  /** For a user who `needsVerifying`: whether a mail has gone, and how their last click ended. */
  verification: { isSent: boolean; outcome: VerifyOutcome | 'working' | null };
}

const initialState: AuthState = {
  status: 'unknown',
  user: null,
  cause: 'start',
  unsent: 'none',
  keep: false,
  prompt: 'none',
  refused: null,
  verification: { isSent: false, outcome: null },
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
    linkOffered(state, { payload }: PayloadAction<AuthState['refused']>) {
      state.refused = payload;
    },
    linkOfferEnded(state) {
      state.refused = null;
    },
    verifyClicked: {
      prepare: (payload: VerifyStep) => ({ payload }),
      reducer(state) {
        state.verification.outcome = 'working';
      },
    },
    verifyEnded({ user, verification }, { payload }: PayloadAction<VerifyOutcome>) {
      verification.outcome = payload;
      if (payload === 'sent') verification.isSent = true;
      if (payload === 'verified' && user) user.needsVerifying = false;
    },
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

export interface SignInClick {
  /** Without it, the first that the settings list. */
  provider?: string;
  /** Whether the button offered to link the refused sign-in. */
  links?: boolean;
  /** The id of a sign-in that began before the app had loaded. */
  begunId?: string;
}

export const signInClicked = createAction<SignInClick | undefined>('auth/signInClicked');
export const keepUnsentClicked = createAction('auth/keepUnsentClicked');
export const discardClicked = createAction('auth/discardClicked');

export const {
  keepTicked,
  linkOffered,
  linkOfferEnded,
  verifyClicked,
  verifyEnded,
  signedIn,
  signOutClicked,
  unsentRemained,
  idleWarned,
  stayClicked,
  signOutBegan,
  signedOut,
} = authSlice.actions;
