import { assetPath } from '../core/assets.ts';
import type { Lang } from '../core/text.ts';
import { readTexts, type Texts } from '../deck/texts.ts';
import { readSource } from './disk.ts';

/** The texts of data/texts/NAME.yaml. The file is read only when one is first asked for. */
export function loadTexts(name: string, lang: Lang): Texts {
  let texts: Texts | undefined;
  return (key, values) => {
    texts ??= readTexts(readSource(assetPath('data', 'texts', `${name}.yaml`)), lang);
    return texts(key, values);
  };
}
