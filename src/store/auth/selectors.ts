import { GOOGLE } from '../../domain/signIn';
import { isInstitutional } from '../../domain/student';
import type { RootState } from '../reducer';

export const selectIsVerified = ({ auth, settings }: RootState): boolean =>
  auth.user !== null && isInstitutional(auth.user.email, settings);

/**
 * Whether the college no longer lists the provider of this sign-in, which the rules then refuse.
 * It waits for a connection, before which the settings may be an earlier visit's.
 */
export const selectHasLostProvider = ({ auth, settings, connection }: RootState): boolean =>
  connection.connected &&
  !settings.signIn.some(({ provider }) => provider === (auth.user?.provider ?? GOOGLE));
