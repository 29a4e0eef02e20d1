import { Group, MathUtils } from 'three';

/** @import { Object3D } from 'three' */
/** @import { Character } from '../../native/three/project/feelbench/index.js' */
/** @import { Agent } from '../../native/three/project/feelbench/crowd.js' */
/** @import { Scenery } from './scenery.js' */
/** @import { Take } from './take.js' */

// These are as in the window.
const MOST_MANNEQUINS = 48;
const MANNEQUIN_RADII = 5.6;
const WALK_SPEED = 1.5;
const RUN_SPEED = 4;

/** What CharacterModel needs of a character, for an agent. @param {Take} take @param {Agent} agent */
function walker({ world, crowd }, agent) {
  const speed = Math.hypot(agent.velocity.x, agent.velocity.z);
  const run = MathUtils.clamp((speed - WALK_SPEED) / (RUN_SPEED - WALK_SPEED), 0, 1);
  const idle = Math.max(1 - speed / WALK_SPEED, 0);
  const metres = 0.61 * agent.id + agent.travelled + speed * world.share / (crowd.player?.preset.tickRate ?? Infinity);
  const still = { weight: 0, seconds: 0, metres: 0 };
  const clips = {
    ...Object.fromEntries(world.kernel.roles.map((role) => [role, still])),
    idle: { ...still, weight: idle, seconds: world.time + 0.61 * agent.id },
    walk: { ...still, weight: 1 - idle - run, metres: 0.25 * metres },
    run: { ...still, weight: run, metres: 0.75 * metres },
  };
  const pose = (/** @type {Object3D} */ object) => crowd.pose(object, agent);
  return /** @type {Character} */ (/** @type {unknown} */ ({ animation: () => ({ clips, squash: 0 }), pose }));
}

/**
 * Sorts a take's agents by how they are drawn. A list of numbers is placeholder.vert's instances.
 * @param {Take} take @param {Scenery} scenery
 */
export function agentsToDraw(take, { origin, list }) {
  /** @type {Record<'cones' | 'capsules' | 'shadows', number[]>} */
  const plain = { cones: [], capsules: [], shadows: [] };
  const mannequins = [];
  const { agents } = take.crowd;
  const looks = take.variant.agents;
  const fewEnough = agents.filter(({ group }) => looks[group].mannequin).length <= MOST_MANNEQUINS;
  const spot = new Group();
  for (const agent of agents) {
    const { color, mannequin, upright, radius } = looks[agent.group];
    const tint = list.colors.agents[color];
    const height = upright ? take.standingHeight : radius * MANNEQUIN_RADII;
    take.crowd.pose(spot, agent);
    const instance = [...spot.position.sub(origin).toArray(), spot.rotation.y, radius, height - 2 * radius, ...tint];
    if (agent.grounded) plain.shadows.push(...instance);
    if (mannequin && fewEnough) mannequins.push({ character: walker(take, agent), tint, height });
    else plain[upright ? 'capsules' : 'cones'].push(...instance);
  }
  return { ...plain, mannequins };
}
