import type { ReactNode } from 'react';
import type { AskedQuestion } from '../../domain/lecturer';
import { gapsIn } from '../../domain/record';
import {
  isLocked,
  selectModules,
  selectStepModules,
  type Module,
} from '../../store/modules/selectors';
import { submitClicked } from '../../store/outbox/slice';
import { selectStatements } from '../../store/questions/selectors';
import { Alert, Button } from '../controls';
import { useDispatch, useSelector } from '../hooks';
import { useT } from '../translator';
import { moduleTitle, shortName } from '../words';
import { StepNotice } from './StepNotice';

type OnGapClick = (module: string, field: string) => void;

/** A module with more gaps than this gets only one link, to its first gap. */
const MOST_LINKS = 6;

function Gaps(props: { module: Module; gaps: AskedQuestion[]; onGapClick: OnGapClick }) {
  const t = useT();
  const { module, gaps, onGapClick } = props;
  const link = ({ field }: AskedQuestion, text: string, label?: string) => (
    <a
      key={field}
      href={`#${field}`}
      aria-label={label}
      onClick={(event) => {
        event.preventDefault();
        onGapClick(module.key, field);
      }}
    >
      <bdi>{text}</bdi>
    </a>
  );
  const [first] = gaps;
  if (!first) return null;
  return (
    <li>
      {link(first, moduleTitle(module))}
      <span className="gap-links">
        <span className="quiet">
          {t.plural(gaps.length, '{count} statement not rated', '{count} statements not rated')}
        </span>
        {gaps.length <= MOST_LINKS &&
          gaps.map((gap) => {
            const name = shortName(gap);
            return link(
              gap,
              name,
              t('Statement {statement} of {module}', {
                statement: name,
                module: module.modulecode,
              }),
            );
          })}
      </span>
    </li>
  );
}

export function SubmitStep({ back, onGapClick }: { back: ReactNode; onGapClick: OnGapClick }) {
  const t = useT();

  const dispatch = useDispatch();
  const statements = useSelector(selectStatements);
  const open = useSelector(selectStepModules).filter((module) => !isLocked(module));
  const leavesSome = useSelector(selectModules)?.some((m) => !isLocked(m) && m.state !== 'Open');
  const withGaps = open
    .map((module) => ({ module, gaps: gapsIn(statements, module) }))
    .filter(({ gaps }) => gaps.length > 0);
  const isWaiting = open.length === 0;
  const advice =
    withGaps.length > 0
      ? t('You may submit with gaps, or fill them first.')
      : t('You have rated every statement.');

  return (
    <div className="step-body summary">
      <StepNotice />
      <p className="intro">{t('Please click submit button to complete this survey')}</p>
      {leavesSome && !isWaiting && (
        <p>
          {t('This submits only what is open now: {modules}.', {
            modules: open.map((m) => m.modulecode).join(', '),
          })}
        </p>
      )}
      {isWaiting ? (
        <Alert
          type="info"
          title={t('Your submission is waiting for the server.')}
          description={t(
            'It is sent by itself as soon as there is a connection. Please keep this page open until you see your receipt.',
          )}
        />
      ) : (
        <p className="quiet">
          {`${advice} ${t('Your answers are confidential, and cannot be changed afterwards.')}`}
        </p>
      )}
      {withGaps.length > 0 && (
        <ul className="gaps">
          {withGaps.map((row) => (
            <Gaps key={row.module.key} {...row} onGapClick={onGapClick} />
          ))}
        </ul>
      )}
      <div className="actions step-actions">
        {back}
        <Button type="primary" disabled={isWaiting} onClick={() => dispatch(submitClicked())}>
          {t('Submit')}
        </Button>
      </div>
    </div>
  );
}
