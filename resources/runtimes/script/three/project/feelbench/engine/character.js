import { UP, Vec, ZERO, heading, wrapDegrees } from '../core/maths.js';
import { nextMode } from '../core/mode.js';
import { Motion } from '../core/motion.js';
import { capsuleHeight } from '../core/preset.js';
import { Mover } from './mover.js';

/** @import { Input } from '../core/input.js' */
/** @import { Intent } from '../core/motion.js' */
/** @import { BodyParams, Preset } from '../core/preset.js' */
/** @import { Solid, World } from './world.js' */

/** A spawn this near to a floor is put on it. */
const SPAWN_SNAP = 0.02;

/** What a body keeps of a platform's velocity when it leaves it. @param {string} rule @param {Vec} velocity */
function keptVelocity(rule, velocity) {
  if (rule === 'none') return ZERO;
  return rule === 'full' ? velocity : velocity.withY(Math.max(velocity.y, 0));
}

/** A body that walks, jumps, dashes and crouches through a World. */
export class Character {
  // Each vector that it shows is its own, so that a game which writes to one harms nothing else.
  velocity = Vec.from(ZERO);
  /** The velocity that the stick asks for. */
  wanted = Vec.from(ZERO);
  crouched = false;
  /** What happened in the last tick. `landingSpeed` is 0 unless it landed. */
  events = { jumped: false, dashed: false, landed: false, landingSpeed: 0 };
  #world;
  #modeTime = 0;
  /** The part of the velocity that came from a platform. It lasts until the next landing. */
  #carried = ZERO;

  /** @param {BodyParams} body @param {World} world @param {Vec} feet @param {number} yaw */
  constructor(body, world, feet, yaw) {
    const mover = new Mover(body, false, feet, null);
    mover.lookAround(world, UP.times(-SPAWN_SNAP));
    this.#world = world;
    /** What it stands on, or null in the air. */
    this.ground = mover.settle(SPAWN_SNAP);
    /** Its feet. */
    this.position = Vec.from(mover.feet);
    /** Of the ground that it last stood on, or of its feet if they are lower. */
    this.floorHeight = mover.feet.y;
    this.motion = new Motion(yaw);
    /** @type {import('../core/mode.js').Mode} */
    this.mode = this.ground ? 'idle' : 'fall';
  }

  get yaw() {
    return wrapDegrees(this.motion.yaw.value);
  }

  /** The moving solid that it stands on, if any. */
  get platform() {
    return this.ground?.solid.moves ? this.ground.solid : null;
  }

  /** @param {Preset} preset @param {Input} input @param {number} lookYaw */
  step(preset, input, lookYaw) {
    const { body, jump } = preset;
    const dt = 1 / preset.tick_rate;
    const { platform, motion } = this;
    const grounded = this.ground !== null;
    this.#crouchOrStand(body, input.crouch);
    const momentum = platform ? keptVelocity(jump.platform_momentum, platform.carry(this.position).over(dt)) : ZERO;
    if (platform) motion.turnBy(platform.turn());
    const canJump = jump.ground_ray > 0 ? this.#rayFindsGround(body, jump.ground_ray) : grounded;
    const situation = { grounded, canJump, crouched: this.crouched, lookYaw, platformRise: momentum.y };
    const intent = motion.plan(preset, input, situation, dt);
    if (platform && intent.jumped) this.#carried = momentum.flat();
    else if (platform) this.#ride(body, platform);

    const mover = new Mover(body, this.crouched, this.position, this.ground);
    this.velocity = body.kind === 'rigid' ? this.#coast(mover, intent, body, dt) : this.#move(mover, intent, dt);
    this.position = mover.feet;
    this.ground = mover.ground;
    this.floorHeight = this.ground ? mover.feet.y : Math.min(this.floorHeight, mover.feet.y);
    this.wanted = Vec.from(intent.wanted);
    const landed = this.ground !== null && (!grounded || intent.jumped);
    const landingSpeed = landed ? Math.max(-intent.velocity.y, 0) : 0;
    this.events = { jumped: intent.jumped, dashed: intent.dashed, landed, landingSpeed };
    if (this.ground) {
      this.#carried = ZERO;
    } else if (platform && !intent.jumped) {
      this.#carried = momentum.flat();
      motion.jump.verticalSpeed += momentum.y;
      this.velocity = this.velocity.raised(momentum.y);
    }
    this.#updateMode(preset, input, mover.steep, dt);
    this.velocity = this.velocity.plus(this.platform?.carry(this.position).over(dt) ?? this.#carried);
  }

  /** @param {BodyParams} body @param {boolean} wanted */
  #crouchOrStand(body, wanted) {
    const growth = UP.times(capsuleHeight(body, false) - capsuleHeight(body, true));
    if (this.crouched && !wanted) {
      const mover = new Mover(body, true, this.position, this.ground);
      mover.gather(this.#world, growth);
      if (mover.sweep(growth)) return;
    }
    this.crouched = wanted && growth.y > 0;
  }

  /** @param {BodyParams} body @param {number} length */
  #rayFindsGround(body, length) {
    const center = this.position.plus(this.platform?.carry(this.position) ?? ZERO)
      .raised(capsuleHeight(body, this.crouched) / 2);
    return this.#world.cast(center, center.raised(-length))?.solid.ground ?? false;
  }

  /** Goes with the platform, unless something else is in the way. @param {BodyParams} body @param {Solid} platform */
  #ride(body, platform) {
    const mover = new Mover({ ...body, snap_distance: 0 }, this.crouched, this.position, null);
    const carry = platform.carry(this.position);
    mover.gather(this.#world, carry, platform);
    mover.fly(carry);
    this.position = mover.feet;
    this.ground &&= {
      solid: platform,
      point: this.ground.point.plus(platform.carry(this.ground.point)),
      normal: this.ground.normal.flat().turned(platform.turn()).withY(this.ground.normal.y),
    };
  }

  /**
   * Moves a kinematic body, and returns its velocity.
   * @param {Mover} mover @param {Intent} intent @param {number} dt
   */
  #move(mover, intent, dt) {
    const { jump } = this.motion;
    const walking = this.ground !== null && !intent.jumped;
    const motion = intent.displacement.plusScaled(this.#carried, dt);
    mover.lookAround(this.#world, walking ? motion.flat() : motion);
    const start = mover.feet;
    if (walking && mover.ground) mover.walk(motion.flat(), mover.ground);
    else mover.fly(motion);

    const velocity = intent.velocity.flat().clipped(mover.push.unit());
    this.motion.absorbPush(mover.push);
    this.#carried = this.#carried.clipped(mover.push.unit());
    if (walking || mover.ground) jump.verticalSpeed = 0;
    else if (mover.hitCeiling) jump.verticalSpeed = Math.min(jump.verticalSpeed, 0);
    if (mover.steep) return mover.feet.minus(start).over(dt).minus(this.#carried);
    const normal = mover.ground?.normal;
    return velocity.withY(normal ? velocity.dot(normal) / -normal.y : jump.verticalSpeed);
  }

  /**
   * The same for a rigid body.
   * @param {Mover} mover @param {Intent} intent @param {BodyParams} body @param {number} dt
   */
  #coast(mover, intent, body, dt) {
    const { velocity, jump } = this.motion;
    const asked = intent.displacement.over(dt).plus(this.#carried);
    mover.lookAround(this.#world, asked.times(dt));
    const change = mover.coast(asked, intent.wanted.isZero() ? body.friction : 0, dt).minus(asked);
    const planned = intent.velocity.flat();
    // A dash multiplies the ground model's velocity, so that takes only its share of the change.
    const share = planned.length() > 1e-9 ? velocity.value.length() / planned.length() : 1;
    velocity.value = velocity.value.plusScaled(change.flat(), share);
    this.motion.wall = change.flat().unit();
    this.#carried = this.#carried.clipped(change.flat().unit());
    if (Math.abs(change.y) > 1e-12) jump.verticalSpeed = asked.y + change.y;
    return planned.plus(change).withY(jump.verticalSpeed);
  }

  /** @param {Preset} preset @param {Input} input @param {boolean} steep @param {number} dt */
  #updateMode(preset, input, steep, dt) {
    const speed = this.velocity.flat().length();
    const mode = nextMode(this.mode, this.#modeTime + dt, {
      grounded: this.ground !== null,
      landed: this.events.landed,
      steep,
      crouched: this.crouched,
      dashing: this.motion.dash.active && speed > 0,
      running: input.run,
      speed,
      forwardSpeed: preset.move.controls === 'camera_relative' ? speed : this.velocity.dot(heading(this.yaw)),
      verticalSpeed: this.velocity.y,
    });
    this.#modeTime = mode === this.mode ? this.#modeTime + dt : 0;
    this.mode = mode;
  }
}
