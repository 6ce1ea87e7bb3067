export { areaOf, withBleed } from '../../engine/export/sizes.ts';
