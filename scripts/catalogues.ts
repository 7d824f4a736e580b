/** The product's own catalogues, in `locales`. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import webpack, { type Compiler } from 'webpack';
import { cataloguePath, LANGUAGES_FOLDER, TEMPLATE } from '../src/domain/language';
import { compileCatalogue } from '../src/site/catalogue';

/** Compiles them into the site, with the template from which a college begins its own. */
export const emitCatalogues = (folder: string) => (compiler: Compiler) => {
  compiler.hooks.thisCompilation.tap('catalogues', (compilation) => {
    const read = (name: string) => readFileSync(join(folder, name), 'utf8');
    const emit = (path: string, text: string) =>
      compilation.emitAsset(path, new webpack.sources.RawSource(text));
    emit(`${LANGUAGES_FOLDER}/${TEMPLATE}`, read(TEMPLATE));
    for (const name of readdirSync(folder).filter((other) => other.endsWith('.po'))) {
      const path = cataloguePath(basename(name, '.po')).slice(1);
      emit(path, JSON.stringify(compileCatalogue(read(name))));
    }
  });
};
