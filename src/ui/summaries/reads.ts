/** What the database has of summaries and replies, kept up to date while it is shown. */
import { useEffect, useId, useMemo } from 'react';
import { shallowEqual } from 'react-redux';
import { moduleKey } from '../../domain/moduleKey';
import { paths } from '../../domain/paths';
import { readRecords } from '../../domain/record';
import { addressKeyOf, userKeyOf } from '../../domain/student';
import { readSentReply, readVersions, type Summary } from '../../domain/summary';
import { summaryPaths, type Version } from '../../domain/summaryPaths';
import { asText, ignoreSkipped } from '../../domain/values';
import { pathsWanted } from '../../store/watched/slice';
import { useDispatch, useSelector } from '../hooks';

const REFUSED = Symbol('refused');

/** The value at each path, which is undefined until the server has answered. */
export function useWatched(wanted: string[]): unknown[] {
  const dispatch = useDispatch();
  const id = useId();
  const list = JSON.stringify(wanted);
  useEffect(() => {
    dispatch(pathsWanted({ id, paths: JSON.parse(list) as string[] }));
  }, [dispatch, id, list]);
  useEffect(() => () => void dispatch(pathsWanted({ id, paths: [] })), [dispatch, id]);
  const texts = useSelector(({ watched }) => wanted.map((p) => watched.json[p]), shallowEqual);
  return useMemo(
    () => texts.map((text): unknown => (text === '' ? REFUSED : text && JSON.parse(text))),
    [texts],
  );
}

export interface Summarised extends Version {
  /** Empty for a period's main survey. */
  title: string;
}

/** The surveys that have summaries, the newest first. */
export function useSummarised(): Summarised[] {
  const [index] = useWatched([paths.allSummarised]);
  const listed = readVersions(index);
  const live = useWatched(listed.map(({ label }) => summaryPaths.live(label)));
  return listed
    .filter(({ version }, place) => version === live[place])
    .map(({ label, version, value }) => ({ label, version, title: asText(value) }));
}

export function useReplies(label: string, summary: Summary | null) {
  const { code = '', lecturers = {} } = summary ?? {};
  const keys = Object.keys(lecturers);
  const stored = useWatched(
    keys.map((k) => `${summaryPaths.reply(label, k, moduleKey(code))}/sent`),
  );
  return keys.flatMap((key, place) => {
    const reply = readSentReply(stored[place]);
    return reply ? [{ key, name: lecturers[key] ?? '', text: reply.text }] : [];
  });
}

export const keyOfCode = (code: string) => moduleKey(code.trim());

/** The keys of the student's modules in a survey. Once its period is closed, nothing records them. */
export function useOwnModules(label: string): string[] {
  const email = useSelector((state) => state.auth.user?.email ?? '');
  const [first] = useWatched([paths.records(label, userKeyOf(email))]);
  const [second] = useWatched(first === REFUSED ? [paths.records(label, addressKeyOf(email))] : []);
  const records = readRecords(second ?? first, ignoreSkipped);
  return [...new Set(records.map(({ modulecode }) => keyOfCode(modulecode)))];
}
