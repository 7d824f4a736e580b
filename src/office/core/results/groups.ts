/** What a lecturer's own students said about the module, as far as that gives no others away. */
import { findingsOf, type Findings } from './findings';
import type { FilledForm, Form } from './form';
import { columnOf, edited, isRatedEnough, meetsThreshold, separable } from './threshold';

/** The responses of one lecturer's students. */
export type Students = Set<FilledForm>;

export interface Split {
  form: Form;
  minResponses: number;
  responses: FilledForm[];
  /** The lecturers' students who can be shown apart from the rest of the module. */
  apart: Students[];
  /** For each statement, those of them who can be shown apart on it. */
  apartOn: Students[][];
}

const ratingsOf = (responses: Iterable<FilledForm>) => [...responses].map(({ ratings }) => ratings);

/**
 * Larger groups are served first. Among equals, the order of `groups` decides. What an `earlier`
 * split of the same responses has shown apart comes before them all.
 */
export function splitOf(
  form: Form,
  responses: FilledForm[],
  groups: Students[],
  minResponses: number,
  earlier?: Split,
): Split {
  const largestFirst = groups.toSorted((a, b) => b.size - a.size);
  const isEnough = (piece: FilledForm[]) => piece.length >= minResponses;
  const shown = earlier?.apart ?? [];
  const apart = separable(responses, [...shown, ...largestFirst], isEnough).slice(shown.length);
  const apartOn = form.statements.map((_, column) =>
    separable(responses, [...(earlier?.apartOn[column] ?? []), ...apart], (piece) =>
      meetsThreshold(columnOf(ratingsOf(piece), column), minResponses),
    ),
  );
  return { form, minResponses, responses, apart, apartOn };
}

const keepColumns = (responses: FilledForm[], isKept: boolean[]): FilledForm[] =>
  responses.map(({ ratings, texts }) => ({
    ratings: edited(ratings, (answer, column) => (isKept[column] ? answer : 0)),
    texts,
  }));

/** For each statement, whether enough of these students rated it. */
const ratedEnough = ({ form, minResponses }: Split, students: Students): boolean[] => {
  const rows = ratingsOf(students);
  return form.statements.map((_, column) => isRatedEnough(rows, column, minResponses));
};

export function groupFindings(id: string, split: Split, students: Students): Findings {
  const isApartOn = split.apartOn.map((groups) => groups.includes(students));
  const shown = split.apart.includes(students) ? keepColumns([...students], isApartOn) : [];
  const findings = findingsOf(id, split.form, shown, split.minResponses);
  const isEnough = ratedEnough(split, students);
  const statements = findings.statements.map((statement, column) => ({
    ...statement,
    protectsOthers: isEnough[column] && !isApartOn[column],
  }));
  return { ...findings, statements };
}

/**
 * The whole module's findings, for a lecturer whose students are enough but cannot be shown apart.
 * A statement that few of them rated is left out, as its figure would be a colleague's.
 */
export function substituteFindings(id: string, split: Split, students: Students): Findings | null {
  if (split.apart.includes(students) || students.size < split.minResponses) return null;
  const shown = keepColumns(split.responses, ratedEnough(split, students));
  return findingsOf(id, split.form, shown, split.minResponses);
}
