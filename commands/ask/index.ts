import type { Feature } from '../../src/app/feature.ts';

export const askFeature: Feature = {};
