import type { AskedQuestion } from '../../domain/lecturer';

/** It is part of the question's label, so that the two are never seen or heard apart. */
export const LecturerName = ({ lecturer }: Pick<AskedQuestion, 'lecturer'>) =>
  lecturer && (
    <>
      {' '}
      <b className="lecturer">
        <bdi>{lecturer.name}</bdi>
      </b>
    </>
  );
