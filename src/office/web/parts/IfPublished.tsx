import { Alert } from 'antd';
import { useQuery } from '../useTask';
import { PageLink } from './PageLink';

const NEW_ANSWERS =
  'If an answer changes, comparing the two reports could show what one student answered.';

interface Props {
  /** Such as "a new decision". */
  change: string;
  altersFigures?: true;
  /** The only module that the change is to, by the code under which it is reported. */
  code?: string;
}

/** Stands before whatever would outdate the published reports. */
export function IfPublished({ change, altersFigures, code }: Props) {
  const publication = useQuery('readExtent').result;
  if (publication?.status !== 'published') return null;
  if (code && [...publication.waiting, ...publication.ready].includes(code)) return null;
  const what = publication.isPartial && !code ? 'The modules that finished first' : 'These results';
  return (
    <Alert
      type="warning"
      title={
        <>
          {what} are published. Readers see {change} only when you{' '}
          <PageLink to="publish">publish again</PageLink>. {altersFigures && NEW_ANSWERS}
        </>
      }
    />
  );
}
