/** Words that are erased, or hidden in a closed period, leave every place in the database. */
import { lecturerKeyOf, parseField } from '../../../domain/lecturer';
import type { Child } from '../../../domain/values';
import { byText } from '../../text/words';
import type { Changes } from '../database/database';
import { classCodeOf } from '../results/classes';
import { readUnscreened } from '../results/load';
import type { Results } from '../results/results';
import {
  alterations,
  commentId,
  decisionPath,
  readDecisions,
  type Decisions,
  type Subject,
} from '../results/screening/decisions';
import { screen } from '../results/screening/screen';
import { readClosing } from '../survey/closing';
import type { Context } from '../survey/context';
import { asCounted } from '../survey/lastSubmission';
import { readModuleDetails } from '../survey/modules';
import { wellFormed } from '../survey/records';
import { replaceArchive } from './archive/replace';
import { revisePublished } from './publication/revise';

export interface Words extends Subject {
  text: string;
}

export type Written = Words & { fieldname: string };

export const keyOfWords = ({ code, lecturerKey, text }: Words) =>
  [code, lecturerKey, text].join('\n');

/** Gives the code under which a record's module is reported: its own, or that of its class. */
export type ClassOf = (modulecode: string) => string;

export async function readClassOf({ database, label }: Context): Promise<ClassOf> {
  const details = await readModuleDetails(database, label);
  return (code) => classCodeOf(details, code);
}

/** The comments in some records, and in any earlier submission that they hold, as results have them. */
export const commentsInRecords = (records: Child[], classOf: ClassOf): Written[] =>
  wellFormed([...new Set([...records, ...records.map(asCounted)])]).flatMap((record) =>
    Object.entries(record.answers).flatMap(([field, answer]) => {
      if (typeof answer !== 'string') return [];
      const { fieldname, lecturerKey = '' } = parseField(field);
      return { code: classOf(record.modulecode), lecturerKey, fieldname, text: answer.trim() };
    }),
  );

export function commentsOf({ modules }: Results): Written[] {
  return modules.flatMap(({ code, findings, lecturers }) =>
    [
      { lecturerKey: '', comments: findings.comments },
      ...lecturers.map(({ email, own }) => ({ lecturerKey: lecturerKeyOf(email), ...own })),
    ].flatMap(({ lecturerKey, comments }) =>
      comments.flatMap(({ question: { fieldname }, texts }) =>
        texts.map((text) => ({ code, lecturerKey, fieldname, text })),
      ),
    ),
  );
}

/**
 * Leaves in the published reports only the comments whose keys are in `standing`. So it also finds
 * words that were edited after they were published. Of any other, `redactionOf` may give new words.
 */
export function publishOnly(
  context: Context,
  standing: Set<string>,
  redactionOf: (words: Words) => string[] = () => [],
): Promise<void> {
  return revisePublished(context, (subject, texts) =>
    texts
      .flatMap((text) =>
        standing.has(keyOfWords({ ...subject, text })) ? text : redactionOf({ ...subject, text }),
      )
      .sort(byText),
  );
}

/**
 * Makes the published reports follow an archive that these decisions are applied in. Gives the
 * changes that then remove the decisions. A redacted comment stays decided, as its new words kept.
 */
export async function followArchive(context: Context, archive: Results, decisions: Decisions) {
  const comments = commentsOf(archive);
  const prompts = [...archive.aboutModule.prompts, ...archive.aboutLecturer.prompts];
  const redactionOf = (words: Words) =>
    prompts
      .map(({ fieldname }) => decisions.get(commentId(words, fieldname, words.text)))
      .flatMap((made) => (made?.decision === 'redact' ? made.text : []))
      .slice(0, 1);
  await publishOnly(context, new Set(comments.map(keyOfWords)), redactionOf);

  const changes: Changes = {};
  const redactions = new Set<string>();
  for (const [id, made] of alterations(decisions)) {
    changes[decisionPath(context.label, id)] = null;
    if (made.decision === 'redact') redactions.add(made.text);
  }
  for (const comment of comments.filter(({ text }) => redactions.has(text))) {
    const id = commentId(comment, comment.fieldname, comment.text);
    changes[decisionPath(context.label, id)] = { decision: 'keep' };
  }
  return changes;
}

/**
 * In a closed period, removes the words that decisions redact or withhold from the archive and the
 * published reports, for good. The decisions go last, so a run that is cut off can be made again.
 */
export async function removeHiddenWords(context: Context): Promise<void> {
  if ((await readClosing(context))?.state !== 'closed') return;
  while (alterations(await readDecisions(context)).length > 0) {
    const unscreened = await readUnscreened(context);
    const results = screen(unscreened);
    const changes = await followArchive(context, results, unscreened.decisions);
    await replaceArchive(context, unscreened.archived?.version, results, changes);
  }
}
