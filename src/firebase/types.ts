import type { VerifyOutcome, VerifyStep } from '../domain/signIn';
import type { User } from '../domain/student';
import type { Child } from '../domain/values';
import type { AddressInUse } from './addressInUse';

export type Unsubscribe = () => void;

/** A listener that the rules deny is cancelled for good. */
export type OnCancelled = (error: Error) => void;

export type ChildEvent =
  | { type: 'added' | 'changed' | 'moved'; child: Child; after: string | null }
  | { type: 'removed'; child: Child }
  /** Follows the first children, since child events alone cannot tell empty from not loaded. */
  | { type: 'loaded' };

/** Listeners and `read` show this page's writes at once, before the server has acknowledged them. */
export interface DataAccess {
  watchValue(path: string, next: (value: unknown) => void, cancelled: OnCancelled): Unsubscribe;
  watchChildren(
    path: string,
    next: (event: ChildEvent) => void,
    cancelled: OnCancelled,
  ): Unsubscribe;
  /** Stays true on a half-open socket. */
  watchConnected(next: (connected: boolean) => void): Unsubscribe;
  /** The server's clock minus the device's, in milliseconds. */
  watchClockOffset(next: (offset: number) => void): Unsubscribe;
  read(path: string): Promise<unknown>;
  /**
   * Resolves on the server's acknowledgement and rejects on its refusal. Until then the write is
   * sent again after every reconnect, so hand each one over once.
   */
  update(path: string, changes: Record<string, unknown>): Promise<void>;
}

/** One student's connection to the database. */
export interface Connection extends DataAccess {
  /** Resolves if the sign-in stops being valid. */
  expired(): Promise<void>;
  /**
   * Resolves if the server turns this client away, as it does when it has too many. The connection
   * is then closed, and `Firebase.connect` gives a new one.
   */
  shutDown(): Promise<void>;
  refreshToken(): Promise<void>;
  /** Replaces the socket. Listeners and unacknowledged writes carry over. */
  reconnect(): void;
  /** Ends the connection for good. Unacknowledged writes are not sent again, and never settle. */
  close(): void;
}

export interface SignIn {
  id: string;
  /** Whether it outlives the tab. */
  kept: boolean;
}

/** What a sign-in button asks for. */
export interface Choice {
  /** Without it, the first that the settings list. */
  provider?: string;
  /** A refused sign-in, to be linked to the account that this one opens. */
  linking?: AddressInUse;
}

/**
 * Each sign-in has an SDK instance of its own, so a write that one student leaves pending can
 * never go out under the next student's token.
 */
export interface Firebase {
  /** Opens the popup, so it must be called from the click. May reject with `AddressInUse`. */
  signIn(signIn: SignIn, choice?: Choice): Promise<User>;
  /** For a user who `needsVerifying`. Call `connect` only once this has given `verified`. */
  verify(signIn: SignIn, step: VerifyStep): Promise<VerifyOutcome>;
  /** For a further click: shows the popup of the sign-in under way. False if it is gone. */
  raisePopup(): boolean;
  /** Makes a completed sign-in outlive the tab. From then on, pass it with `kept: true`. */
  keep(id: string): Promise<void>;
  /**
   * The sign-in's open connection, or else a new one. Null when the sign-in is no longer valid.
   * After a page load it first checks the sign-in with Google, for at most three seconds.
   */
  connect(signIn: SignIn): Promise<Connection | null>;
  /** Works offline, and erases the credentials, kept or not, before it returns. */
  signOut(signIn: SignIn): void;
}
