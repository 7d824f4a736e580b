import { paths } from '../../domain/paths';
import { readSections } from '../../domain/questionnaire';
import { liveList } from '../liveList';

export const sections = liveList('sections', paths.sections, readSections);
