/** The entry point of the preview's frame: the student's own screens and styles. */
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Provider } from 'react-redux';
import { MemoryRouter } from 'react-router-dom';
import { english, isEnglish } from '../../../domain/language';
import { translatorOf } from '../../../domain/translator';
import { showLanguage } from '../../../page/language';
import { fetchCatalogue } from '../../../page/languages/catalogues';
import { selectModules } from '../../../store/modules/selectors';
import '../../../ui/antd/palette.theme.css';
import { useSelector } from '../../../ui/hooks';
import '../../../ui/styles/index.css';
import { Receipt } from '../../../ui/survey/Receipt';
import { StatusBar } from '../../../ui/survey/StatusBar';
import { Stepper } from '../../../ui/survey/Stepper';
import { SurveyTitle } from '../../../ui/survey/SurveyTitle';
import { TranslatorContext } from '../../../ui/translator';
import type { PreviewData } from './data';
import './preview.css';
import { previewStore } from './store';

function Survey() {
  const isSubmitted = useSelector((state) => selectModules(state)?.[0]?.submitted);
  return isSubmitted ? (
    <Receipt />
  ) : (
    <>
      <StatusBar />
      <SurveyTitle />
      <Stepper />
    </>
  );
}

const data = JSON.parse(frameElement?.getAttribute('data-preview') ?? '') as PreviewData;

// The site's catalogue as it is now, so that the officer sees a correction at once.
const { language } = data;
const t = isEnglish(language) ? english : translatorOf(language, await fetchCatalogue(language));
showLanguage(t);

const container = document.getElementById('root') ?? document.body;

// The survey focuses its heading when it appears, which would close a list that the officer has
// open outside the frame. Nothing in an inert element can take the focus.
container.inert = true;
flushSync(() =>
  createRoot(container).render(
    <Provider store={previewStore(data)}>
      <MemoryRouter>
        <TranslatorContext value={t}>
          <main>
            <Survey />
          </main>
        </TranslatorContext>
      </MemoryRouter>
    </Provider>,
  ),
);
container.inert = false;
