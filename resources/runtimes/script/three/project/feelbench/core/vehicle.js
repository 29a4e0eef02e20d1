import { Vec, ZERO, clamp, heading } from './maths.js';
import { noise, randomUnit } from './random.js';
import { STOREY_HEIGHT } from './troop.js';

/** @import { Behaviour } from './preset.js' */
/** @import { Body, Troop } from './troop.js' */

/**
 * The outline of a free-standing solid. With no heights, it is on every floor.
 * @typedef {{center: Vec, radius: number, bottom?: number, top?: number}} Disc
 */
/** @typedef {{position: Vec, velocity: Vec}} Mover */
/** @typedef {(body: Body, feeler: Vec) => {fraction: number, normal: Vec} | null} Feel Finds a wall on a feeler. */

/** @param {Behaviour} b @param {number} slot @param {number} slots */
function slotOffset({ formation, gap }, slot, slots) {
  const rank = Math.floor(slot / 2) + 1;
  const side = slot % 2 === 0 ? 1 : -1;
  if (formation === 'wedge') return new Vec(side, 0, 1).times(rank * gap * Math.SQRT1_2);
  if (formation === 'line') return new Vec(side * rank * gap, 0, 0);
  if (formation === 'column') return new Vec(0, 0, (slot + 1) * gap);
  return heading(360 * slot / slots).times(gap / (2 * Math.sin(Math.PI / Math.max(slots, 6))));
}

/** The agent that is steering. Each behaviour returns the change of velocity that it wants. */
export class Vehicle {
  #troop;

  /** @param {Troop} troop @param {Body} body */
  constructor(troop, body) {
    this.#troop = troop;
    this.body = body;
    this.position = body.position;
    this.velocity = body.velocity;
    this.forward = body.velocity.length() > 1e-6 ? body.velocity.unit() : heading(body.yaw);
    this.maxSpeed = troop.params.max_speed;
  }

  /** @param {Vec} goal */
  seek(goal) {
    return this.#toward(goal.minus(this.position).unit(), this.maxSpeed);
  }

  /** @param {Behaviour} b @param {Vec} threat */
  flee(b, threat) {
    return this.position.distanceTo(threat) < b.range ? this.#runFrom(threat) : ZERO;
  }

  /** @param {Behaviour} b @param {Vec} goal */
  arrive(b, goal, goalVelocity = ZERO) {
    const offset = goal.minus(this.position);
    const desired = goalVelocity.plusScaled(offset.unit(), this.#arrivalSpeed(b, offset.length()));
    return desired.limited(this.maxSpeed).minus(this.velocity);
  }

  /** @param {Behaviour} b @param {Mover} quarry */
  pursue(b, quarry) {
    return this.seek(this.#predict(b, quarry));
  }

  /** @param {Behaviour} b @param {Mover} threat */
  evade(b, threat) {
    return this.position.distanceTo(threat.position) < b.range ? this.#runFrom(this.#predict(b, threat)) : ZERO;
  }

  /** @param {Behaviour} b @param {number} key @param {number} time */
  wander(b, key, time) {
    // The slow wave takes the point all the way round its circle, and the quick one is the changes of mind.
    const phase = time * b.wander_rate + randomUnit(key, 0);
    const bearing = 360 * noise(key + 1, phase / 8) + 90 * noise(key + 2, phase);
    const center = this.position.plusScaled(this.forward, b.wander_distance);
    return this.seek(center.plusScaled(heading(bearing), b.wander_radius));
  }

  /** @param {Behaviour} b @param {import('./route.js').Route} route @param {number} progress */
  followPath(b, route, progress) {
    const offset = route.pointAt(progress).minus(this.position);
    const beyond = route.length - (route.loops ? 0 : progress);
    return this.#toward(offset.unit(), this.#brakingSpeed(b, offset.length() + beyond));
  }

  /** @param {Behaviour} b @param {Vec} ahead */
  followChain(b, ahead) {
    return this.arrive(b, ahead.plusScaled(ahead.minus(this.position).unit(this.forward), -b.gap));
  }

  /** @param {Behaviour} b @param {Mover} leader @param {number} yaw @param {number} slot */
  formation(b, leader, yaw, slot) {
    const offset = slotOffset(b, slot, this.#troop.params.count).plus(new Vec(b.offset_right, 0, b.offset_back));
    return this.arrive(b, leader.position.plus(offset.turned(yaw)), leader.velocity);
  }

  /** @param {Behaviour} b @param {Mover} first @param {Mover} second */
  interpose(b, first, second) {
    const position = first.position.plus(second.position).over(2);
    return this.arrive(b, this.#predict(b, { position, velocity: first.velocity.plus(second.velocity).over(2) }));
  }

  /** @param {Behaviour} b @param {Vec} threat @param {Disc[]} obstacles */
  hide(b, threat, obstacles) {
    let best = null;
    let nearest = b.range;
    for (const { center, radius } of this.#beside(obstacles)) {
      const place = center.plusScaled(center.minus(threat).unit(this.forward), radius + this.body.radius + b.gap);
      if (place.distanceTo(this.position) < nearest) {
        best = place;
        nearest = place.distanceTo(this.position);
      }
    }
    if (best) return this.arrive(b, best);
    return this.position.distanceTo(threat) < b.range ? this.#runFrom(threat) : this.velocity.times(-1);
  }

  /** @param {Behaviour} b @param {Disc[]} obstacles */
  avoidObstacles(b, obstacles) {
    const reach = this.#reach(b);
    const right = this.forward.right();
    let swerve = 0;
    let nearest = reach;
    for (const { center, radius } of this.#beside(obstacles)) {
      const ahead = center.minus(this.position).dot(this.forward);
      const aside = center.minus(this.position).dot(right);
      const clearance = radius + this.body.radius + b.gap;
      if (ahead <= 0 || Math.abs(aside) >= clearance) continue;
      const room = Math.max(0, ahead - Math.sqrt(clearance ** 2 - aside ** 2));
      if (room >= nearest) continue;
      nearest = room;
      const overlap = Math.min(1, (clearance - Math.abs(aside)) / this.body.radius);
      swerve = (aside > 0 ? -overlap : overlap) * (1 - room / reach);
    }
    // Twice the top speed is as much as seek can ever want, so at equal weights an urgent swerve wins.
    return right.times(swerve * 2 * this.maxSpeed);
  }

  /** @param {Behaviour} b @param {Feel} feel */
  avoidWalls(b, feel) {
    const ahead = this.forward.times(this.#reach(b));
    const aside = ahead.right().times(0.4);
    const felt = this.#felt(feel, [ahead, ahead.times(0.6).minus(aside), ahead.times(0.6).plus(aside)]);
    const pinned = this.#outFromWalls(feel);
    const push = felt.plus(pinned);
    // A wall met head-on would only brake the agent, so it is sent along the wall as well.
    const along = push.unit().right();
    const headOn = Math.max(0, -felt.dot(this.forward)) + pinned.length();
    return push.plusScaled(along, along.dot(this.forward) > 0 ? headOn : -headOn).times(this.maxSpeed);
  }

  /** @param {Behaviour} b */
  contain(b) {
    const pen = { center: this.#troop.home.position, radius: Math.max(b.range, this.#troop.scatterRadius()) };
    const outside = this.position.plusScaled(this.velocity, b.look_ahead).distanceTo(pen.center) - pen.radius;
    return outside > 0 ? this.seek(pen.center).times(Math.min(1, outside / this.#reach(b))) : ZERO;
  }

  /** @param {Behaviour} b @param {Body[]} neighbours */
  separation(b, neighbours) {
    let push = ZERO;
    for (const other of neighbours) {
      push = push.plusScaled(this.#awayFrom(other), 1 - other.position.distanceTo(this.position) / b.range);
    }
    return push.times(this.maxSpeed);
  }

  /** @param {Body[]} neighbours */
  alignment(neighbours) {
    const flow = neighbours.reduce((sum, other) => sum.plus(other.velocity), ZERO);
    return flow.isZero() ? ZERO : this.#toward(flow.unit(), this.maxSpeed);
  }

  /** @param {Behaviour} b @param {Body[]} neighbours */
  cohesion(b, neighbours) {
    const offsets = neighbours.reduce((sum, other) => sum.plus(other.position.minus(this.position)), ZERO);
    return neighbours.length > 0 ? offsets.over(neighbours.length).times(this.maxSpeed / b.range) : ZERO;
  }

  /** @param {Behaviour} b @param {Body[]} neighbours */
  avoidAgents(b, neighbours) {
    let push = ZERO;
    for (const other of neighbours) {
      // If both keep their velocities, they are closest after `time`, with the other at `miss`.
      const offset = other.position.minus(this.position);
      const closing = this.velocity.minus(other.velocity);
      const time = Math.max(0, offset.dot(closing) / Math.max(closing.dot(closing), 1e-9));
      const miss = offset.plusScaled(closing, -time);
      const distance = miss.length();
      const clearance = this.body.radius + other.radius + b.gap;
      if (time > b.look_ahead || distance >= clearance) continue;
      // On a dead collision course both step to their right.
      const away = distance > 1e-6 ? miss.over(-distance) : closing.right().unit(this.#awayFrom(other));
      push = push.plusScaled(away, (1 - distance / clearance) * (time > 0 ? 1 - time / b.look_ahead : 1));
    }
    return push.times(2 * this.maxSpeed);
  }

  /** Leaves out what it stands on, and what is on another floor. @param {Disc[]} obstacles */
  #beside(obstacles) {
    const { height, radius } = this.body;
    return obstacles.filter(({ bottom = -Infinity, top = Infinity }) => (
      top > height + radius && bottom < height + STOREY_HEIGHT));
  }

  /** The walls' normals, each by the share of its feeler that is past it. @param {Feel} feel @param {Vec[]} feelers */
  #felt(feel, feelers) {
    return feelers.map((feeler) => feel(this.body, feeler))
      .reduce((push, touch) => (touch ? push.plusScaled(touch.normal, 1 - touch.fraction) : push), ZERO);
  }

  /**
   * Feelers shrink with speed, and lie along a wall that the agent is pressed to. So a slow one feels all round.
   * @param {Feel} feel
   */
  #outFromWalls(feel) {
    const speed = this.velocity.length();
    if (speed >= this.maxSpeed / 2) return ZERO;
    const ahead = this.forward.times(2 * this.body.radius);
    const out = this.#felt(feel, [ahead, ahead.right(), ahead.times(-1), ahead.right().times(-1)]);
    return out.times(2).limited(1).times(1 - speed / (this.maxSpeed / 2));
  }

  /** @param {Vec} direction @param {number} speed */
  #toward(direction, speed) {
    return direction.times(speed).minus(this.velocity);
  }

  /** @param {Vec} point */
  #runFrom(point) {
    return this.#toward(this.position.minus(point).unit(this.forward), this.maxSpeed);
  }

  /** How far past its own edge the agent gets while it looks ahead. @param {Behaviour} b */
  #reach(b) {
    return this.body.radius + this.velocity.length() * b.look_ahead;
  }

  /** Where `other` will be when this agent could meet it. @param {Behaviour} b @param {Mover} other */
  #predict(b, other) {
    const offset = other.position.minus(this.position);
    const closing = this.maxSpeed - other.velocity.dot(offset.unit());
    const time = offset.length() < closing * b.look_ahead ? offset.length() / closing : b.look_ahead;
    return other.position.plusScaled(other.velocity, time);
  }

  /** @param {Behaviour} b @param {number} distance */
  #arrivalSpeed(b, distance) {
    if (b.slowing === 'braking') return this.#brakingSpeed(b, distance);
    if (distance >= b.slow_radius) return this.maxSpeed;
    return this.maxSpeed * (b.slow_floor + (1 - b.slow_floor) * distance / b.slow_radius);
  }

  /**
   * Solves distance = speed * T + speed² / (2 a), where T damps the approach.
   * @param {Behaviour} b @param {number} distance
   */
  #brakingSpeed(b, distance) {
    const { params, gain, dt } = this.#troop;
    const power = params.mover === 'mass' ? this.maxSpeed / dt : params.max_acceleration;
    const kept = Math.sqrt(1 - clamp(gain * b.weight, 1e-9, 1));
    const reaction = power * dt * (1 + kept) / (1 - kept);
    return Math.min(this.maxSpeed, Math.sqrt(reaction ** 2 + 2 * power * distance) - reaction);
  }

  /** Two agents on one spot take opposite ends of a line that their numbers pick. @param {Body} other */
  #awayFrom(other) {
    const away = this.position.minus(other.position);
    if (away.length() > 1e-9) return away.unit();
    const { id } = this.body;
    const axis = heading(360 * randomUnit(Math.min(id, other.id) + 1, Math.max(id, other.id) + 1));
    return id < other.id ? axis : axis.times(-1);
  }
}
