/** Signing in to a mail server by OAuth 2, with what the environment gives. */
import { readFile } from 'node:fs/promises';
import XOAuth2, { type XOAuth2ProvisionCallback } from 'nodemailer/lib/xoauth2';
import * as v from 'valibot';
import { SECOND } from '../../../domain/time';
import { createHttp, reasonOf } from '../database/http';
import { LOOPBACK } from '../database/target';
import { cannot } from '../failure';
import type { Office } from '../office';

const GOOGLE = 'https://oauth2.googleapis.com/token';
const MICROSOFT_SCOPE = 'https://outlook.office365.com/.default';

const microsoft = (tenant: string) =>
  `https://login.microsoftonline.com/${encodeURIComponent(tenant)}/oauth2/v2.0/token`;

const NAMES = [
  'TENANT',
  'CLIENT_ID',
  'CLIENT_SECRET',
  'REFRESH_TOKEN',
  'KEY_FILE',
  'TOKEN_URL',
] as const;

type Given = Record<(typeof NAMES)[number], string>;

const TOKEN = v.object({ access_token: v.string() }, 'it gave no access token');

const KEY = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ client_email: v.string(), private_key: v.string() }),
);

export interface OAuth {
  tokens: XOAuth2;
  /** The host that gives them. */
  issuer: string;
  secrets: string[];
}

function tokenUrlOf({ TOKEN_URL, TENANT }: Given): URL {
  const text = TOKEN_URL || (TENANT ? microsoft(TENANT) : GOOGLE);
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url?.protocol === 'https:' || (url?.protocol === 'http:' && LOOPBACK.includes(url.hostname)))
    return url;
  throw new Error('SURVEY_OAUTH_TOKEN_URL must be an https address.');
}

function grantOf({ TENANT, CLIENT_ID, CLIENT_SECRET, REFRESH_TOKEN }: Given) {
  if (!CLIENT_ID || !CLIENT_SECRET || !(TENANT || REFRESH_TOKEN)) {
    throw new Error(
      'OAuth 2 needs SURVEY_OAUTH_CLIENT_ID and SURVEY_OAUTH_CLIENT_SECRET, with SURVEY_OAUTH_TENANT for Microsoft or SURVEY_OAUTH_REFRESH_TOKEN for Google. For a Google service account, set only SURVEY_OAUTH_KEY_FILE.',
    );
  }
  const grant: Record<string, string> = REFRESH_TOKEN
    ? { grant_type: 'refresh_token', refresh_token: REFRESH_TOKEN }
    : { grant_type: 'client_credentials', scope: MICROSOFT_SCOPE };
  return new URLSearchParams({ ...grant, client_id: CLIENT_ID, client_secret: CLIENT_SECRET });
}

/** nodemailer's own request has no client credentials grant, and ignores HTTPS_PROXY. */
const requestWith =
  (url: URL, data: URLSearchParams): XOAuth2ProvisionCallback =>
  (_user, _renew, done) =>
    void createHttp({ noProxy: LOOPBACK })
      .request<unknown>({ url, method: 'POST', data, redirect: 'error' })
      .then((response) => v.parse(TOKEN, response.data).access_token)
      .then(
        (token) => done(null, token),
        (error: unknown) => done(new Error(reasonOf(error))),
      );

async function readKey(file: string) {
  const key = v.safeParse(KEY, await readFile(file, 'utf8').catch(cannot('read', file)));
  if (!key.success) throw new Error(`${file} is not the JSON key of a Google service account.`);
  return { serviceClient: key.output.client_email, privateKey: key.output.private_key };
}

/** Null if the environment has none of the variables. `user` is the mailbox to send from. */
export async function oauthFrom({ env, path }: Office, user: string): Promise<OAuth | null> {
  const entries = NAMES.map((name) => [name, env[`SURVEY_OAUTH_${name}`]?.trim() ?? ''] as const);
  if (entries.every(([, value]) => !value)) return null;
  const given = Object.fromEntries(entries) as Given;
  // A message about a file names it, and would so print the key.
  if (/[{\n]/.test(given.KEY_FILE)) {
    throw new Error("SURVEY_OAUTH_KEY_FILE must be the name of the key's file, not its content.");
  }
  const url = tokenUrlOf(given);
  const source = given.KEY_FILE
    ? { ...(await readKey(path(given.KEY_FILE))), accessUrl: url.href, requestTimeout: 30 * SECOND }
    : { provisionCallback: requestWith(url, grantOf(given)) };
  const secrets = [given.CLIENT_SECRET, given.REFRESH_TOKEN];
  return { tokens: new XOAuth2({ user, ...source }), issuer: url.host, secrets };
}
