import { ZERO, clamp, moveToward } from './maths.js';

/** @import { Vec } from './maths.js' */
/** @import { MoveParams } from './preset.js' */
/** @typedef {(p: MoveParams, velocity: Vec, wanted: Vec, grounded: boolean, dt: number) => Vec} GroundModel */

/** @type {Record<string, GroundModel>} */
const MODELS = {
  // The part of the velocity that points the wanted way is brought to speed, and the rest is turned away.
  acceleration(p, velocity, wanted, grounded, dt) {
    const time = dt * (grounded ? 1 : p.air_control);
    const wantedSpeed = wanted.length();
    if (wantedSpeed === 0) return velocity.movedToward(ZERO, p.braking * time);
    const direction = wanted.over(wantedSpeed);
    const along = Math.max(velocity.dot(direction), 0);
    const speed = moveToward(along, wantedSpeed, (along > wantedSpeed ? p.braking : p.acceleration) * time);
    const astray = velocity.plusScaled(direction, -along).movedToward(ZERO, p.turning * time);
    return astray.plusScaled(direction, speed).limited(Math.max(wantedSpeed, velocity.length()));
  },

  // Only the speed along the wished direction is capped, which is why strafing through the air gains speed.
  quake(p, velocity, wanted, grounded, dt) {
    const loss = grounded ? Math.max(velocity.length(), p.stop_speed) * p.friction * dt : 0;
    const slowed = velocity.movedToward(ZERO, loss);
    const wished = wanted.length();
    const direction = wanted.unit();
    const room = (grounded ? wished : Math.min(wished, p.air_speed_cap)) - slowed.dot(direction);
    return slowed.plusScaled(direction, clamp(room, 0, p.accelerate * wished * dt * (grounded ? 1 : p.air_control)));
  },

  // Friction swings the velocity toward the stick, and slows it only when braking.
  unreal(p, velocity, wanted, grounded, dt) {
    const speed = velocity.length();
    const direction = wanted.unit();
    const braking = grounded ? (p.friction * p.braking_friction * speed + p.braking) * dt : 0;
    const grip = grounded && !wanted.isZero() ? Math.min(p.friction * dt, 1) : 0;
    return velocity
      .plusScaled(direction.times(speed).minus(velocity), grip)
      .plusScaled(direction, p.acceleration * dt * (grounded ? 1 : p.air_control))
      .limited(Math.max(speed - braking, wanted.length()));
  },
};

/**
 * Moves `velocity` toward the one that the stick asks for.
 * @param {MoveParams} p @param {import('./smoothing.js').SmoothedVec} velocity @param {Vec} wanted
 * @param {boolean} grounded @param {number} dt
 */
export function approachVelocity(p, velocity, wanted, grounded, dt) {
  if (p.model === 'smoothing') {
    const onGround = p.separate_stop && wanted.isZero() ? p.stop_smoothing : p.smoothing;
    velocity.approach(wanted, grounded ? onGround : p.air_smoothing, dt);
  } else {
    velocity.reset(MODELS[p.model](p, velocity.value, wanted, grounded, dt));
  }
}
