import { ZERO, clamp, moveToward } from './maths.js';

/** @import { Vec } from './maths.js' */
/** @import { MoveParams } from './preset.js' */
/**
 * @typedef {(p: MoveParams, velocity: Vec, wanted: Vec, grounded: boolean, dt: number, wall: Vec) => Vec} GroundModel
 */

/**
 * The part of the velocity that points the wanted way is brought to speed, and the rest is turned away.
 * @param {MoveParams} p @param {Vec} velocity @param {Vec} wanted @param {number} time
 * @param {number} share how much of the acceleration points the wanted way
 */
function accelerated(p, velocity, wanted, time, share = 1) {
  const wantedSpeed = wanted.length();
  if (wantedSpeed < 1e-12) return velocity.movedToward(ZERO, p.braking * time);
  const direction = wanted.over(wantedSpeed);
  const along = Math.max(velocity.dot(direction), 0);
  const speed = moveToward(along, wantedSpeed, (along > wantedSpeed ? p.braking : p.acceleration * share) * time);
  const astray = velocity.plusScaled(direction, -along).movedToward(ZERO, p.turning * time);
  return astray.plusScaled(direction, speed).limited(Math.max(wantedSpeed, velocity.length()));
}

/** @type {Record<string, GroundModel>} */
const MODELS = {
  // The slide along a wall and the push into it are two motions, so that neither is taken for a wrong turn.
  acceleration(p, velocity, wanted, grounded, dt, wall) {
    const time = dt * (grounded ? 1 : p.air_control);
    if (wanted.dot(wall) >= 0) return accelerated(p, velocity, wanted, time);
    const along = (/** @type {Vec} */ axis) => accelerated(
      p, axis.times(velocity.dot(axis)), axis.times(wanted.dot(axis)), time, Math.abs(wanted.unit().dot(axis)));
    return along(wall).plus(along(wall.right()));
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
 * @param {boolean} grounded @param {number} dt @param {Vec} [wall] the normal of a wall that the body is against
 */
export function approachVelocity(p, velocity, wanted, grounded, dt, wall = ZERO) {
  if (p.model === 'smoothing') {
    const onGround = p.separate_stop && wanted.isZero() ? p.stop_smoothing : p.smoothing;
    velocity.approach(wanted, grounded ? onGround : p.air_smoothing, dt);
  } else {
    velocity.reset(MODELS[p.model](p, velocity.value, wanted, grounded, dt, wall));
  }
}
