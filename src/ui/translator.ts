import { createContext, use } from 'react';
import { english } from '../domain/language';

export const TranslatorContext = createContext(english);

/** A component that calls this is drawn again when the language changes, and keeps its state. */
export const useT = () => use(TranslatorContext);
