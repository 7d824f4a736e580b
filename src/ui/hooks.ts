import { useDispatch as useAnyDispatch, useSelector as useAnySelector } from 'react-redux';
import type { RootState } from '../store/reducer';
import type { Store } from '../store/store';

export const useSelector = useAnySelector.withTypes<RootState>();
export const useDispatch = useAnyDispatch.withTypes<Store['dispatch']>();
