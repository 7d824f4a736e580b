import { createContext, use, useRef, useState } from 'react';
import { closestTo, nameOfLanguage } from '../../domain/languageTags';
import { useSelector } from '../hooks';
import { Icon } from '../Icon';
import { useT } from '../translator';

/** Shows the page in a language. It fails if that has to be downloaded, and cannot be. */
export const ChooseLanguage = createContext<(language: string) => Promise<void>>(() =>
  Promise.resolve(),
);

/** A native list, laid unseen over the icon and the present language's name. */
export function LanguageSwitch() {
  const t = useT();
  const choose = use(ChooseLanguage);
  const languages = useSelector((state) => state.settings.languages);
  const [coming, setComing] = useState<string | null>(null);
  const [failed, setFailed] = useState<string | null>(null);
  /** What had the focus when a pointer opened the list. A keyboard stays on the list. */
  const cameFrom = useRef<Element | null>(null);
  if (languages.length < 2) return null;
  const shown = coming ?? closestTo(t.language, languages);

  async function change(language: string) {
    if (cameFrom.current instanceof HTMLElement) cameFrom.current.focus({ preventScroll: true });
    setFailed(null);
    setComing(language);
    await choose(language).catch(() => setFailed(language));
    setComing((latest) => (latest === language ? null : latest));
  }

  return (
    <>
      <span className="language">
        <select
          id="language"
          aria-label={t('Language')}
          // A browser would otherwise give the last person's choice back after a reload.
          autoComplete="off"
          value={shown ?? ''}
          onPointerDown={() => (cameFrom.current = document.activeElement)}
          onBlur={() => (cameFrom.current = null)}
          onChange={({ target }) => void change(target.value)}
        >
          {!shown && <option hidden value="" />}
          {languages.map((language) => (
            <option key={language} value={language} lang={language}>
              {nameOfLanguage(language)}
            </option>
          ))}
        </select>
        <Icon name={coming ? 'clock' : 'globe'} />
        <span aria-hidden="true" lang={shown}>
          {shown && nameOfLanguage(shown)}
        </span>
      </span>
      {failed && (
        <div className="snackbar" role="alert">
          <span>
            {t('{language} could not be downloaded. Try again when you have a connection.', {
              language: nameOfLanguage(failed),
            })}
          </span>
          <button type="button" onClick={() => setFailed(null)}>
            {t('Dismiss')}
          </button>
        </div>
      )}
    </>
  );
}
