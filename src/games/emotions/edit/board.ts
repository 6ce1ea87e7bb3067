import type { YamlEdit } from '../../../engine/formats/yaml-edit.ts';
import type { Mode, PathName } from '../rules/board.ts';

/** With no mode, the house becomes a plain one. */
export function withMode(path: PathName, house: number, mode?: Mode): YamlEdit[] {
  return [{ set: [path, String(house)], value: mode }];
}
