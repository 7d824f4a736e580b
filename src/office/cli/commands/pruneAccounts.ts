/** After a move to another provider, frees the addresses whose owners can no longer link the two. */
import { setTimeout as sleep } from 'node:timers/promises';
import { isGoogleOnly, labelOf, providerIdOf } from '../../../domain/signIn';
import { SECOND } from '../../../domain/time';
import { counted, listed } from '../../text/words';
import { authAdmin, type AuthAdmin } from '../accounts/authAdmin';
import { someOf } from '../check/finding';
import type { AddCommand, Office } from '../office';

/** The most that Firebase lists or deletes in a call. It takes one deletion a second. */
const BATCH = 1000;

interface Account {
  localId: string;
  email?: string;
  disabled?: boolean;
  providerUserInfo?: { providerId: string }[];
}

async function listAccounts(admin: AuthAdmin): Promise<Account[]> {
  const accounts: Account[] = [];
  for (let token = ''; ;) {
    const query = new URLSearchParams({
      maxResults: String(BATCH),
      ...(token && { nextPageToken: token }),
    });
    const page = await admin<{ users?: Account[]; nextPageToken?: string }>(
      'v1',
      `accounts:batchGet?${query}`,
    );
    accounts.push(...(page.users ?? []));
    if (!page.nextPageToken) return accounts;
    token = page.nextPageToken;
  }
}

async function deleteAccounts(admin: AuthAdmin, accounts: Account[]): Promise<void> {
  for (let done = 0; done < accounts.length; done += BATCH) {
    if (done > 0) await sleep(SECOND);
    const localIds = accounts.slice(done, done + BATCH).map(({ localId }) => localId);
    const { errors = [] } = await admin<{ errors?: { message: string }[] }>(
      'v1',
      'accounts:batchDelete',
      { localIds, force: true },
    );
    if (errors.length > 0) {
      const reasons = someOf(errors.map(({ message }) => message));
      throw new Error(
        `Firebase kept ${counted(errors.length, 'account')}: ${reasons}. Run this again.`,
      );
    }
  }
}

async function prune({ terminal, env, ...office }: Office, dryRun: boolean): Promise<void> {
  const settings = await office.settings();
  const { signIn } = settings;
  if (isGoogleOnly(signIn)) {
    throw new Error(
      'The settings list only Google, which can enter any account. None needs deleting.',
    );
  }
  const admin = await authAdmin(settings, env);
  const ids = signIn.map(({ provider }) => providerIdOf(provider));
  const hasListed = ({ providerUserInfo = [] }: Account) =>
    providerUserInfo.some(({ providerId }) => ids.includes(providerId));
  const accounts = await listAccounts(admin);
  // Deleting a disabled account would let its owner in again.
  const unused = accounts.filter((account) => !account.disabled && !hasListed(account));
  const providers = listed(signIn.map(labelOf));
  terminal.print(
    `Found ${counted(unused.length, 'account')} with no listed provider (${providers}).`,
  );
  if (unused.length === 0) return;
  terminal.print(someOf(unused.map(({ email, localId }) => email ?? localId)));
  if (dryRun) return;
  // Settings that are mistyped, or not yet deployed, would otherwise delete every account.
  if (!accounts.some(hasListed)) {
    throw new Error(
      `Nobody has signed in with ${providers} yet, so nothing was deleted. Deploy these settings and sign in that way first. If your own earlier account is in the way, delete it in the Firebase console.`,
    );
  }
  if (!(await terminal.confirm('Delete them, for every app of this Firebase project?'))) {
    throw new Error('Nothing was deleted.');
  }
  await deleteAccounts(admin, unused);
  terminal.print(
    'Deleted them. Their records, reports and unsent answers stay with their addresses.',
  );
}

export const addPruneAccounts: AddCommand = (parent, office) => {
  parent
    .command('prune-accounts')
    .description('after a move to another provider, delete the sign-in accounts that lack it')
    .option('--dry-run', 'only count them')
    .action(({ dryRun = false }: { dryRun?: boolean }) => prune(office, dryRun));
};
