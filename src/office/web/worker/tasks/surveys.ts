import { periodOf } from '../../../../domain/surveyId';
import { addSurvey } from '../../../core/setup/addSurvey';
import type { Context } from '../../../core/survey/context';
import { surveysOf, type ListedSurvey } from '../../../core/survey/labels';

export { addSurvey };

export type NewSurvey = Pick<ListedSurvey, 'name' | 'title' | 'formative'>;

/** A name that is taken must not change that survey. Sending the same again finishes an attempt. */
export async function addNewSurvey(context: Context, given: NewSurvey) {
  const surveys = await surveysOf(context.database, periodOf(context.label));
  const taken = surveys.find(({ name }) => name === given.name);
  if (taken && (taken.title !== given.title || taken.formative !== given.formative)) {
    throw new Error(`"${taken.title}" has the name ${taken.name} already. Choose another name.`);
  }
  return addSurvey(context, given);
}
