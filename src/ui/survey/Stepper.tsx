import { useLayoutEffect, useRef, type KeyboardEvent } from 'react';
import { shallowEqual, useStore } from 'react-redux';
import type { RootState } from '../../store/reducer';
import {
  selectDetour,
  selectMustStay,
  selectStep,
  selectSteps,
} from '../../store/stepper/selectors';
import { gapFollowed, stepEntered, SUBMIT_STEP } from '../../store/stepper/slice';
import { Button } from '../controls';
import { useDispatch, useSelector } from '../hooks';
import { Summaries } from '../summaries/lazy';
import { useT } from '../translator';
import { focusStep } from './focus';
import { ModuleForm } from './ModuleForm';
import { endRunOfKeys, onRatingKey } from './ratingKeys';
import { ModuleHeading, StepHeading } from './StepHeading';
import { StepNotice } from './StepNotice';
import { SubmitStep } from './SubmitStep';
import { useStepHistory } from './useStepHistory';

export function Stepper() {
  const t = useT();

  const dispatch = useDispatch();
  const store = useStore<RootState>();
  const steps = useSelector(selectSteps, shallowEqual);
  const current = useSelector(selectStep);
  const detour = useSelector(selectDetour);
  const mustStay = useSelector(selectMustStay);
  const position = steps.indexOf(current);
  const gap = detour?.gap ?? null;

  const addHistoryEntry = useStepHistory({
    steps,
    current,
    onTravel(step) {
      if (!mustStay || steps.indexOf(step) < position) dispatch(stepEntered(step));
    },
  });

  function enter(step = current) {
    addHistoryEntry();
    dispatch(stepEntered(step));
  }

  function followGap(module: string, field: string) {
    addHistoryEntry();
    dispatch(gapFollowed({ module, field }));
  }

  const currentStep = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (currentStep.current) focusStep(currentStep.current);
  }, [current]);

  const back = position > 0 && (
    <Button onClick={() => enter(steps[position - 1])}>{t('Back')}</Button>
  );
  const asCurrent = {
    ref: currentStep,
    'aria-current': 'step',
    onKeyDown: (event: KeyboardEvent<HTMLElement>) =>
      onRatingKey(event, store.getState().stepper.hasJustArrived),
    onPointerDown: endRunOfKeys,
  } as const;

  const moduleBody = (
    <div className="step-body">
      <StepNotice />
      <ModuleForm module={current} gap={gap} />
      <div className="actions step-actions">
        {back}
        {detour && !mustStay && (
          <Button onClick={() => enter(SUBMIT_STEP)}>{t('Return to summary')}</Button>
        )}
        {mustStay && <span className="quiet">{t('Rate every statement to go on.')}</span>}
        <Button
          type="primary"
          data-stop
          disabled={mustStay}
          onClick={() => enter(steps[position + 1])}
        >
          {t('Next')}
        </Button>
      </div>
      <Summaries module={current} />
    </div>
  );

  return (
    <ol className="stepper">
      {steps.slice(0, -1).map((module, index) => (
        <li key={module} {...(module === current && asCurrent)}>
          <ModuleHeading module={module} number={index + 1} />
          {module === current && moduleBody}
        </li>
      ))}
      <li {...(current === SUBMIT_STEP && asCurrent)}>
        <StepHeading number={steps.length} ticked={false}>
          {t('Submit')}
        </StepHeading>
        {current === SUBMIT_STEP && <SubmitStep back={back} onGapClick={followGap} />}
      </li>
    </ol>
  );
}
