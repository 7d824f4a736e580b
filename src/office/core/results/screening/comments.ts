import { lecturerKeyOf } from '../../../../domain/lecturer';
import type { Question } from '../../../../domain/questionnaire';
import type { Context } from '../../survey/context';
import { codesOf } from '../classes';
import type { LecturerResult } from '../lecturers';
import { readUnscreened } from '../load';
import type { ModuleResult } from '../results';
import { decisionOn, type Decision, type Decisions } from './decisions';
import { flagsIn, type Flag } from './flags';
import { indexNames } from './names';
import type { Unscreened } from './screen';

/** It is made from `Results`, so it has nothing of its author. */
export interface Comment {
  id: string;
  moduleCode: string;
  /** That code, and any others of its class. */
  moduleCodes: string[];
  moduleName: string;
  /** The name of the lecturer whom it is about. Null for a comment about the module. */
  lecturer: string | null;
  question: Question;
  /** As it was written. */
  text: string;
  decision: Decision | null;
  flags: Flag[];
}

/** A group's comments are among its module's, so these are all that any output can show. */
function commentsAbout(module: ModuleResult, decisions: Decisions, lecturer?: LecturerResult) {
  const subject = { codes: codesOf(module), lecturerKey: lecturerKeyOf(lecturer?.email ?? '') };
  return (lecturer?.own ?? module.findings).comments.flatMap(({ question, texts }) =>
    [...new Set(texts)].map((text) => ({
      ...decisionOn(decisions, subject, question.fieldname, text),
      moduleCode: module.code,
      moduleCodes: subject.codes,
      moduleName: module.name,
      lecturer: lecturer?.name ?? null,
      question,
      text,
    })),
  );
}

const isFlagged = ({ flags }: Comment): boolean => flags.length > 0;

export function commentsIn({ results: { modules }, decisions }: Unscreened): Comment[] {
  const codes = new Set(modules.flatMap(codesOf).map((code) => code.toUpperCase()));
  const namesOf = ({ lecturers }: ModuleResult) => lecturers.map(({ name }) => name);
  const index = indexNames(modules.flatMap(namesOf));
  return modules
    .flatMap((module) => {
      const ofModule = namesOf(module);
      return [
        ...commentsAbout(module, decisions),
        ...module.lecturers.flatMap((lecturer) => commentsAbout(module, decisions, lecturer)),
      ].map((comment) => ({
        ...comment,
        flags: flagsIn(comment.text, codes, { index, ofModule, subject: comment.lecturer }),
      }));
    })
    .sort((a, b) => Number(isFlagged(b)) - Number(isFlagged(a)));
}

/** Each distinct comment: flagged ones first, and then by module, lecturer, question and text. */
export const listComments = async (context: Context): Promise<Comment[]> =>
  commentsIn(await readUnscreened(context));

/** How many flagged comments have no decision. */
export const countUndecided = (unscreened: Unscreened): number =>
  commentsIn(unscreened).filter((comment) => isFlagged(comment) && !comment.decision).length;
