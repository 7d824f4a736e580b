import { Alert } from 'antd';
import { createContext, useCallback, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';

interface Failure {
  /** The path and query of the page on which the task was started. */
  page: string;
  error: string;
}

export const ReportFailure = createContext<(failure: Failure) => void>(() => undefined);

/** A task goes on after a move to another page or survey. If it then fails, this says so. */
export function UnseenFailures({ children }: { children: ReactNode }) {
  const [failures, setFailures] = useState<Failure[]>([]);
  const report = useCallback((failure: Failure) => setFailures((all) => [...all, failure]), []);
  return (
    <ReportFailure value={report}>
      {failures.map((failure, index) => (
        <Alert
          key={index}
          type="error"
          className="on-screen"
          title="A step that you began earlier did not finish."
          description={
            <>
              {failure.error}{' '}
              <Link
                to={failure.page}
                onClick={() => setFailures(failures.filter((other) => other !== failure))}
              >
                Go back to it
              </Link>
            </>
          }
        />
      ))}
      {children}
    </ReportFailure>
  );
}
