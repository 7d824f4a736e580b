/** What the office can do to a survey, and in which states. Pages and commands both ask here. */
import type { Stage } from './timing';

export interface Rule {
  /** The stages in which it is allowed. */
  stages: readonly Stage[];
  /** Every module must be in one of them. Otherwise one module is enough. */
  ofAllModules?: true;
  /** A further survey must have its own, or its students would be asked the main survey's. */
  needsQuestions?: true;
  /** It is refused while one of these is unfinished. A rename counts as an import. */
  waitsFor?: 'moves' | 'erasures' | 'imports' | 'changes';
  /** It can alter the records, or the questions, teaching or dates by which they are read. */
  changesRecords?: true;
  /** It can store a student's answers in another place, and so bring back some that are erased. */
  movesAnswers?: true;
  /** It takes many writes, so if it is cut off, it stays unfinished until it is run again. */
  isImport?: true;
  /** It is part of closing, whose progress is kept in the closing's own state. */
  isClosing?: true;
  /** What a refusal ends with. */
  outcome?: string;
}

const UNLOCKED = ['undated', 'waiting', 'open', 'extension', 'grace', 'final'] as const;
const IMPORT = { stages: UNLOCKED, changesRecords: true, isImport: true } as const;

const RULES = {
  setDates: { stages: UNLOCKED, needsQuestions: true, changesRecords: true },
  importQuestions: {
    stages: UNLOCKED,
    waitsFor: 'erasures',
    changesRecords: true,
    movesAnswers: true,
  },
  importEnrolments: IMPORT,
  importTeaching: IMPORT,
  importModules: IMPORT,
  importResults: { stages: [...UNLOCKED, 'closed'], isImport: true },
  addSurvey: IMPORT,
  restore: IMPORT,
  rename: { ...IMPORT, stages: [...UNLOCKED, 'closed'], movesAnswers: true },
  reopen: { stages: ['undated', 'waiting', 'open'], changesRecords: true },
  setMoreTime: { stages: UNLOCKED, changesRecords: true },
  remind: { stages: ['open', 'extension'], outcome: 'Nobody can answer, so nobody was reminded.' },
  screen: { stages: [...UNLOCKED, 'closed'] },
  publish: { stages: ['final', 'closed'], waitsFor: 'imports', outcome: 'Nothing was published.' },
  takeBack: { stages: [...UNLOCKED, 'copying', 'erasing', 'closed'] },
  withdrawReply: { stages: [...UNLOCKED, 'copying', 'erasing', 'closed'] },
  close: {
    stages: ['final', 'copying', 'erasing', 'closed'],
    ofAllModules: true,
    waitsFor: 'changes',
    isClosing: true,
    outcome: 'Nothing was erased.',
  },
  stopClosing: { stages: [...UNLOCKED, 'copying'], isClosing: true },
  erase: {
    stages: [...UNLOCKED, 'closed'],
    waitsFor: 'moves',
    changesRecords: true,
    outcome: 'Nothing was erased.',
  },
} satisfies Record<string, Rule>;

export type Action = keyof typeof RULES;

export const ACTIONS: Record<Action, Rule> = RULES;
