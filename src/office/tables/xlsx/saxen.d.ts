/** The part of saxen that is used here. The package has no types of its own. */
declare module 'saxen' {
  export class Parser {
    on(
      event: 'openTag',
      listener: (name: string, attributes: () => Record<string, string>) => void,
    ): void;
    on(event: 'closeTag' | 'text' | 'cdata', listener: (value: string) => void): void;
    on(event: 'error', listener: (error: Error) => void): void;
    write(xml: string): void;
    end(): void;
  }
}
