import { Alert } from 'antd';
import { useQuery } from '../useTask';
import { PageLink } from './PageLink';

const NEW_ANSWERS =
  'If an answer changes, comparing the two reports could show what one student answered.';

/** Stands before whatever would outdate the published reports. `change` is such as "a new decision". */
export function IfPublished({ change, altersFigures }: { change: string; altersFigures?: true }) {
  if (useQuery('describeState').result?.publication !== 'published') return null;
  return (
    <Alert
      type="warning"
      title={
        <>
          These results are published. Readers see {change} only when you{' '}
          <PageLink to="publish">publish again</PageLink>. {altersFigures && NEW_ANSWERS}
        </>
      }
    />
  );
}
