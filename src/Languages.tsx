import { useEffect, useSyncExternalStore, type ReactNode } from 'react';
import { MINUTE } from './domain/time';
import { onLanguageShown, shownTranslator } from './page/language';
import { loadLanguages, needsLanguages } from './page/loadLanguages';
import { retryDownload } from './page/retryDownload';
import { ChooseLanguage } from './ui/header/LanguageSwitch';
import { useSelector } from './ui/hooks';
import { TranslatorContext } from './ui/translator';

/** Gives the screens the page's language, and tells the page who is there to read it. */
export function Languages({ children }: { children: ReactNode }) {
  const t = useSyncExternalStore(onLanguageShown, shownTranslator);
  const { languages, idleMinutes } = useSelector((state) => state.settings);
  const status = useSelector((state) => state.auth.status);

  useEffect(() => {
    if (status === 'unknown' || !needsLanguages(languages)) return;
    const visit = { languages, isSignedIn: status === 'signedIn' };
    let isCurrent = true;
    void retryDownload(loadLanguages).then(({ followVisit }) =>
      isCurrent ? followVisit(visit) : undefined,
    );
    return () => {
      isCurrent = false;
    };
  }, [languages, status]);

  async function choose(language: string) {
    const { chooseLanguage } = await loadLanguages();
    await chooseLanguage(language, Date.now() + idleMinutes * MINUTE);
  }

  return (
    <TranslatorContext value={t}>
      <ChooseLanguage value={choose}>{children}</ChooseLanguage>
    </TranslatorContext>
  );
}
