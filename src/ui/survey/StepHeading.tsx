import { memo, type ReactNode } from 'react';
import { shallowEqual } from 'react-redux';
import { selectHasOwnDates, selectModule } from '../../store/modules/selectors';
import { selectModuleProgress } from '../../store/questions/selectors';
import { useSelector } from '../hooks';
import { Icon } from '../Icon';
import { useT } from '../translator';
import { moduleTitle } from '../words';

interface Props {
  number: number;
  ticked: boolean;
  children: ReactNode;
}

export const StepHeading = ({ number, ticked, children }: Props) => (
  <h2 className="step-heading" tabIndex={-1}>
    <span className={ticked ? 'step-mark step-mark-ticked' : 'step-mark'} aria-hidden="true">
      {ticked ? <Icon name="tick" /> : number}
    </span>
    <span className="step-label">{children}</span>
  </h2>
);

export const ModuleHeading = memo(function ModuleHeading(props: {
  module: string;
  number: number;
}) {
  const t = useT();
  const { title, submitted, closes, rated, total } = useSelector((state) => {
    const module = selectModule(state, props.module);
    return {
      title: module && moduleTitle(module),
      submitted: module?.submitted,
      closes: selectHasOwnDates(state) && module?.window?.closesAt ? module.window.closed : '',
      ...selectModuleProgress(state, props.module),
    };
  }, shallowEqual);
  return (
    <StepHeading number={props.number} ticked={rated === total}>
      <span dir="auto">{title}</span>{' '}
      <span className="step-count">{t('({rated} of {total})', { rated, total })}</span>{' '}
      {submitted && <span className="step-completed">{t('Completed')}</span>}
      {closes && !submitted && (
        <span className="step-count">{t('Closes {date}', { date: t.date(closes) })}</span>
      )}
    </StepHeading>
  );
});
