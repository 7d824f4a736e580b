import { useId, useState } from 'react';
import { codeOfKey } from '../../domain/moduleKey';
import { readSummary } from '../../domain/summary';
import { summaryPaths } from '../../domain/summaryPaths';
import { asText, childrenOf } from '../../domain/values';
import { useT } from '../translator';
import { useOwnModules, useReplies, useSummarised, useWatched, type Summarised } from './reads';
import { SummaryBody, useSurveyName } from './SummaryBody';

const MOST_FOUND = 8;

function Module({ survey, module }: { survey: Summarised; module: string }) {
  const t = useT();
  const [stored] = useWatched([summaryPaths.module(survey, module)]);
  const summary = readSummary(stored);
  const replies = useReplies(survey.label, summary);
  if (!summary) return null;
  return (
    <details>
      <summary>
        <bdi>{`${codeOfKey(module)} ${summary.name}`}</bdi>{' '}
        {replies.length > 0 && (
          <span className="replied">
            {t.plural(replies.length, '{count} reply', '{count} replies')}
          </span>
        )}
      </summary>
      <SummaryBody {...{ summary, replies }} />
      {replies.length === 0 && <p className="quiet">{t('No lecturer has replied.')}</p>}
    </details>
  );
}

const plain = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\s\p{M}]/gu, '')
    .toLowerCase();

/** The modules' names are a large download in a university, so they wait for the first letter. */
function Modules({ survey, typed }: { survey: Summarised; typed: string }) {
  const t = useT();
  const sought = plain(typed);
  const own = useOwnModules(survey.label);
  const [names] = useWatched(sought ? [summaryPaths.names(survey)] : []);
  const found = childrenOf(names)
    .filter(({ key, value }) => plain(codeOfKey(key) + asText(value)).includes(sought))
    .map(({ key }) => key);

  function status() {
    if (!sought) return '';
    if (names === undefined) return t('Searching. This needs a connection.');
    if (found.length === 0) return t('Nothing matches. A module with few answers has no summary.');
    return found.length > MOST_FOUND ? t('There are more. Go on typing to narrow them down.') : '';
  }

  return (
    <div>
      {(sought ? found.slice(0, MOST_FOUND) : own).map((module) => (
        <Module key={module} {...{ survey, module }} />
      ))}
      <p className="quiet" role="status">
        {status()}
      </p>
    </div>
  );
}

/** Every module's summary, by search. The student's own are listed while their records last. */
export function EarlierSurveys() {
  const t = useT();
  const id = useId();
  const nameOf = useSurveyName();
  const surveys = useSummarised();
  const [chosen, choose] = useState('');
  const [typed, setTyped] = useState('');
  const survey = surveys.find(({ label }) => label === chosen) ?? surveys[0];
  if (!survey) return null;
  return (
    <section className="card earlier-surveys" aria-labelledby={id}>
      <h2 id={id}>{t('What students said, and what will change')}</h2>
      {surveys.length === 1 ? (
        <p>{nameOf(survey)}</p>
      ) : (
        <select
          aria-label={t('Survey')}
          value={survey.label}
          onChange={({ target }) => choose(target.value)}
        >
          {surveys.map((each) => (
            <option key={each.label} value={each.label}>
              {nameOf(each)}
            </option>
          ))}
        </select>
      )}
      <label>
        <span className="quiet">{t('Find any module by its code or name')}</span>
        <input
          type="search"
          autoComplete="off"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </label>
      <Modules key={survey.label} {...{ survey, typed }} />
    </section>
  );
}
