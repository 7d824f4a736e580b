import { paths } from '../../domain/paths';
import { readQuestions } from '../../domain/questionnaire';
import { liveList } from '../liveList';

export const questions = liveList('questions', paths.questions, readQuestions);
