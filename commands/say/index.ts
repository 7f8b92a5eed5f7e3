import type { Feature } from '../../src/app/feature.ts';

export const sayFeature: Feature = {};
