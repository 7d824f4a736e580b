import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';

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
    builder.addCase(serverHeard, (state) => {
      if (state.connected) state.offline = false;
    }),
});

export const { socketChanged, serverFellSilent } = connectionSlice.actions;
