/** Whether a contact is flat enough to stand on, or is the edge of a step. @param {Mover} mover @param {Hit} hit */
export function givesSupport(mover: Mover, hit: Hit): boolean;
/**
 * The height that a step at this contact is measured from.
 * @param {Mover} mover @param {Hit} hit @param {Footing} ground
 */
export function stepBase(mover: Mover, hit: Hit, ground: Footing): number;
/**
 * The height of the tread past this contact, if it is within a step.
 * @param {Mover} mover @param {Hit} hit @param {number} base
 */
export function treadBeyond(mover: Mover, { point, normal }: Hit, base: number): number | null;
/** @import { Vec } from '../core/maths.js' */
/** @import { Footing, Mover } from './mover.js' */
/** @import { Hit } from './nearby.js' */
/** The furthest that these rays go past the point of contact. */
export const PROBE_REACH: 0.12;
/** Heights closer than this count as equal. */
export const TOLERANCE: 0.003;
import type { Mover } from './mover.js';
import type { Hit } from './nearby.js';
import type { Footing } from './mover.js';
