/** Every place in the database. `label` is a survey's id, such as `AY2026/Semester1`. */
export const paths = {
  questions: 'Question',
  sections: 'Section',
  /** Each question's key by its fieldname, for the rules. */
  questionKeys: 'QuestionKey',
  users: 'users',
  periods: 'surveyperiod',
  period: (label: string) => `surveyperiod/${label}`,
  surveyInfos: 'SurveyInfo',
  surveyInfo: (label: string) => `SurveyInfo/${label}`,
  surveys: (label: string) => `Survey/${label}`,
  records: (label: string, userKey: string) => `Survey/${label}/${userKey}`,
  record: (label: string, userKey: string, module: string) =>
    `Survey/${label}/${userKey}/${module}`,
  /** `{userKey}/email` binds a user key to one address. */
  roster: (label: string) => `Roster/${label}`,
  /** The period's own `Question`, `Section` and `QuestionKey`. */
  questionnaire: (label: string) => `Questionnaire/${label}`,
  /** Only a survey that an earlier release would misread has one. */
  surveyFormat: (label: string) => `Questionnaire/${label}/format`,
  extensions: 'Extension',
  /** `{label}` below this is a student's own closing day in that survey. */
  extensionsOf: (addressKey: string) => `Extension/${addressKey}`,
  /** Who teaches each module. */
  teaching: (label: string) => `Teaching/${label}`,
  /** Each module's own forms and dates, its faculty, and the code that it is the same as. */
  offerings: (label: string) => `Offering/${label}`,
  /** The instant of the login in `users/{uid}`, whose text the rules cannot compare. */
  lastLoginAt: (uid: string) => `LastLoginAt/${uid}`,
  outboxKey: (uid: string) => `OutboxKey/${uid}`,

  /** The response rates as they were last counted. It names no student. */
  count: (label: string) => `Count/${label}`,
  /** What the office decided about each comment. */
  screening: (label: string) => `Screening/${label}`,
  /** `{round}/{addressKey}` notes a message to a student. */
  reminded: (label: string) => `Reminded/${label}`,
  /** `{version}/{addressKey}` notes a reader who was told of their reports. It outlasts closing. */
  notified: (label: string) => `Reminded/readers/${label}`,
  /** When the daily mail last ran, and how that ended. */
  mailRun: 'Reminded/lastRun',
  /** `live` is the version of the reports that their readers may read. */
  publication: (label: string) => `Publication/${label}`,
  /** `{version}/{addressKey}` has the reports of one lecturer or head. */
  published: (label: string) => `Published/${label}`,
  /** `{id}` has the figures of one publication or set of files, and who was handed which. */
  handedOut: (label: string) => `HandedOut/${label}`,
  readers: 'PublishedTo',
  /** `{label}/{version}` below this tells a lecturer or head where to look for reports. */
  publishedTo: (addressKey: string) => `PublishedTo/${addressKey}`,
  // These share one tree, as each tree repeats the officers in the rules, whose size is limited.
  /** `{version}` has what students are told of a publication. See `summaryPaths`. */
  summaries: (label: string) => `ToStudents/Summary/${label}`,
  allSummarised: 'ToStudents/Index',
  /** `{version}` tells students where to look for summaries. */
  summarised: (label: string) => `ToStudents/Index/${label}`,
  /** `{addressKey}/{module}` has a lecturer's reply to their students. */
  replies: (label: string) => `ToStudents/Reply/${label}`,
  /** Exists from the moment that the period begins to be archived, and then it takes no answers. */
  closing: (label: string) => `Closing/${label}`,
  /** `{version}` has the results of a period whose records are erased. */
  archive: (label: string) => `Archive/${label}`,
  /** The changes that have begun and not ended, and revisions that each change renews. */
  changes: (label: string) => `Changes/${label}`,
  log: (label: string) => `Log/${label}`,
  /** An officer's page writes the server's time here and reads it, as its own clock may be wrong. */
  clock: 'Clock',
};

/** Where a period keeps its data, apart from its log and what is stored under an address. */
export const PERIOD_PATHS = [
  paths.period,
  paths.surveyInfo,
  paths.questionnaire,
  paths.surveys,
  paths.roster,
  paths.teaching,
  paths.offerings,
  paths.count,
  paths.screening,
  paths.reminded,
  paths.notified,
  paths.publication,
  paths.published,
  paths.handedOut,
  paths.summaries,
  paths.summarised,
  paths.replies,
  paths.closing,
  paths.archive,
  paths.changes,
];
