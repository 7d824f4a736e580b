export { listReplies, withdrawReply } from '../../../core/release/summaries/office';
export {
  readOverseen,
  readOwnSurveys,
  readSummaries,
  sendReply,
} from '../../../core/release/summaries/reader';
