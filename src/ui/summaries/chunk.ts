/** All that students see of summaries and replies, as one download. Import it only through `lazy.tsx`. */
import './summaries.css';

export { EarlierSurveys } from './EarlierSurveys';
export { LastTime } from './LastTime';
