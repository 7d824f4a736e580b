import { createAction, createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import { modulesFailed, modulesLoaded } from '../modules/slice';

interface ConnectionState {
  /** The SDK's own view, which stays true on a half-open socket. */
  connected: boolean;
  /** Ours: the server has stopped answering. False at the start, before anything is known. */
  offline: boolean;
}

const initialState: ConnectionState = { connected: false, offline: false };

/** The server has answered a write or a read. */
export const serverHeard = createAction('connection/serverHeard');
export const reconnectDue = createAction('connection/reconnectDue');
export const retryClicked = createAction('connection/retryClicked');

export const asksForNewSocket = isAnyOf(reconnectDue, retryClicked);

/** A listener's first reply is an answer too, even when it is a denial. */
export const isServersAnswer = isAnyOf(serverHeard, modulesLoaded, modulesFailed);

export const connectionSlice = createSlice({
  name: 'connection',
  initialState,
  reducers: {
    socketChanged(state, { payload: connected }: PayloadAction<boolean>) {
      if (connected !== state.connected) state.offline = !connected;
      state.connected = connected;
    },
    serverFellSilent(state) {
      state.offline = true;
    },
  },
  extraReducers: (builder) =>
    builder.addMatcher(isServersAnswer, (state) => {
      if (state.connected) state.offline = false;
    }),
});

export const { socketChanged, serverFellSilent } = connectionSlice.actions;
