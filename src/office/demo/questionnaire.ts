import { COMMENT_SECTION, type Questionnaire } from '../../domain/questionnaire';

const RATED_SECTIONS = {
  A: {
    description: 'Aims and content',
    statements: [
      'I knew from the start what I was expected to learn.',
      'The topics followed one another in a sensible order.',
      'I can see how to use what I learnt outside this module.',
    ],
  },
  B: {
    description: 'Teaching',
    statements: [
      'Difficult ideas were explained in a way that I could follow.',
      'Class time was used well.',
      'I felt free to ask questions.',
    ],
  },
  C: {
    description: 'Assessment and feedback',
    statements: [
      'I understood how my work would be marked.',
      'The assessments tested what was taught.',
      'Feedback came in time to improve my next piece of work.',
    ],
  },
  D: {
    description: 'Materials and facilities',
    statements: [
      'The notes and readings helped me to learn.',
      'The rooms, equipment and online tools were fit for the work.',
    ],
  },
  E: {
    description: 'Workload and support',
    statements: [
      'The workload was reasonable for the credits given.',
      'Deadlines were spread well over the semester.',
      'I could get help when I needed it.',
    ],
  },
  F: {
    description: 'Overall',
    statements: [
      'The module made me want to learn more about the subject.',
      'I would recommend this module to another student.',
    ],
  },
};

export const DEMO_SECTIONS = [
  ...Object.entries(RATED_SECTIONS).map(([id, { description }]) => ({ id, description })),
  {
    id: COMMENT_SECTION,
    description: 'Comments',
    caption: 'Optional. Please leave out names and anything else that could identify you.',
  },
];

export const DEMO_QUESTIONS = [
  ...Object.entries(RATED_SECTIONS).flatMap(([section, { statements }]) =>
    statements.map((description) => ({ section, description })),
  ),
  {
    section: COMMENT_SECTION,
    description: 'What should this module keep, and what should change?',
  },
].map((question, index) => ({
  ...question,
  id: index + 1,
  item: String(index + 1),
  fieldname: `q${index + 1}`,
}));

const LECTURER_SECTION = { id: 'L', description: 'Your lecturer' };

const LECTURER_QUESTIONS = [
  'The lecturer came to class well prepared.',
  'The lecturer checked that we had understood before moving on.',
  'The lecturer treated every student with respect.',
].map((description, index) => ({
  section: LECTURER_SECTION.id,
  description,
  id: DEMO_QUESTIONS.length + index + 1,
  item: `L${index + 1}`,
  fieldname: `lecturer${index + 1}`,
  about: 'lecturer' as const,
}));

const keyAt = (index: number) => `k${String(index + 1).padStart(2, '0')}`;

/** That of the demo's finished periods, which also asked about each lecturer. */
export const PAST_QUESTIONNAIRE: Questionnaire = {
  questions: [...DEMO_QUESTIONS, ...LECTURER_QUESTIONS].map((question, index) => ({
    ...question,
    key: keyAt(index),
    id: String(question.id),
  })),
  sections: DEMO_SECTIONS.toSpliced(-1, 0, LECTURER_SECTION).map((section, index) => ({
    caption: '',
    ...section,
    key: keyAt(index),
  })),
};
