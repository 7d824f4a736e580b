import type { TaughtBy } from '../../../domain/lecturer';
import type { Questionnaire } from '../../../domain/questionnaire';
import type { Settings } from '../../../domain/settings';
import type { SurveyInfo } from '../../../domain/surveyInfo';
import type { SurveyWindow } from '../../../domain/surveyWindow';

/** What the page Set up hands to the preview, as JSON in its frame's `data-preview`. */
export interface PreviewData extends Questionnaire {
  settings: Settings;
  /** One of the setting `languages`. */
  language: string;
  dates: SurveyWindow;
  info: SurveyInfo;
  module: { code: string; name: string; taughtBy: TaughtBy; forms: string[] };
}
