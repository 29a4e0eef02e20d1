/**
 * Takes the parsed preset.json and gives each missing key its default. Throws an Error that names a key at fault.
 * @param {any} json @returns {Preset}
 */
export function readPreset(json: any): Preset;
/** A capsule is never shorter than it is wide. @param {BodyParams} body @param {boolean} crouched */
export function capsuleHeight(body: BodyParams, crouched: boolean): number;
export namespace STICK {
    let dead_zone: number;
    let curve: number;
    let ramp_time: number;
    let normalize: boolean;
}
export type MoveParams = typeof MOVE;
export type JumpParams = typeof JUMP;
export type DashParams = typeof DASH;
export type BodyParams = typeof BODY;
export type StickParams = typeof STICK;
export type CameraParams = typeof CAMERA;
export type Behaviour = typeof BEHAVIOUR;
export type Group = typeof GROUP;
export type Preset = {
    name: string;
    description: string;
    hints: string;
    tick_rate: number;
    seed: number;
    move: MoveParams;
    jump: JumpParams;
    dash: DashParams;
    body: BodyParams;
    stick: StickParams;
    camera: CameraParams;
    agents: Group[];
};
declare namespace MOVE {
    export let controls: string;
    export let turn_speed: number;
    export { INSTANT as turn_smoothing };
    export let along_facing: boolean;
    export let walk_speed: number;
    export let run_speed: number;
    export let back_scale: number;
    export let crouch_scale: number;
    export let model: string;
    export { INSTANT as smoothing };
    export let separate_stop: boolean;
    export { INSTANT as stop_smoothing };
    export { INSTANT as air_smoothing };
    export let acceleration: number;
    export let braking: number;
    export let turning: number;
    export let accelerate: number;
    export let friction: number;
    export let braking_friction: number;
    export let stop_speed: number;
    export let air_speed_cap: number;
    export let air_control: number;
    export let integration: string;
}
declare namespace JUMP {
    export let speed: number;
    export let gravity: number;
    export let release_gravity: number;
    export let fall_gravity: number;
    export let apex_speed: number;
    export let apex_gravity: number;
    export let max_fall_speed: number;
    export let coyote_time: number;
    export let buffer_time: number;
    export let air_jumps: number;
    export let air_jump_scale: number;
    export let air_jump_adds_height: boolean;
    export let platform_momentum: string;
    export let impulse: boolean;
    export let ground_ray: number;
    let integration_1: string;
    export { integration_1 as integration };
}
declare namespace DASH {
    export let mode: string;
    export let multiplier: number;
    let speed_1: number;
    export { speed_1 as speed };
    export let duration: number;
    export let cooldown: number;
    export let hover: boolean;
}
declare namespace BODY {
    export let kind: string;
    export let radius: number;
    export let height: number;
    export let crouch_height: number;
    export let skin: number;
    export let step_height: number;
    export let max_slope: number;
    export let snap_distance: number;
    export let rolls_over_edges: boolean;
    let friction_1: number;
    export { friction_1 as friction };
}
declare namespace CAMERA {
    export let rig: string;
    export let distance: number;
    export let pivot_height: number;
    export let shoulder: number;
    export let lift: number;
    export let pitch: number;
    export let yaw: number;
    export let blend_time: number;
    export let tail_height: number;
    export namespace tail_smoothing {
        export { law };
        export { amount };
    }
    export let keep_distance: boolean;
    let height_1: number;
    export { height_1 as height };
    export let min_height: number;
    export let max_height: number;
    export let height_sensitivity: number;
    export { INSTANT as eye_smoothing };
    export let sensitivity: number;
    export let invert_x: boolean;
    export let invert_y: boolean;
    export let min_pitch: number;
    export let max_pitch: number;
    export let recenter: boolean;
    export let recenter_delay: number;
    export namespace recenter_smoothing { }
    export let zoom_step: number;
    export let min_distance: number;
    export let max_distance: number;
    export { INSTANT as zoom_smoothing };
    export { INSTANT as lag };
    export { INSTANT as vertical_lag };
    export let max_lag: number;
    export let hold_height: boolean;
    export { INSTANT as rotation_lag };
    export { INSTANT as crouch_smoothing };
    let dead_zone_1: number;
    export { dead_zone_1 as dead_zone };
    export let look_ahead: number;
    export namespace look_ahead_smoothing { }
    export let fov: number;
    export let fov_gain: number;
    export namespace fov_smoothing { }
    export let landing_dip: number;
    export let landing_shake: number;
    export let landing_time: number;
    export let collide: boolean;
    export let probe_radius: number;
    export let margin: number;
    export let guard_pivot: boolean;
    export { INSTANT as pull_in };
    export { INSTANT as push_out };
    export let fade_distance: number;
}
declare namespace BEHAVIOUR {
    let kind_1: string;
    export { kind_1 as kind };
    export let weight: number;
    export let target: string;
    export let target_group: string;
    export let range: number;
    export let among: string;
    let look_ahead_1: number;
    export { look_ahead_1 as look_ahead };
    export let gap: number;
    export let slowing: string;
    export let slow_radius: number;
    export let slow_floor: number;
    export let wander_distance: number;
    export let wander_radius: number;
    export let wander_rate: number;
    export let formation: string;
    export let offset_right: number;
    export let offset_back: number;
    export let by_camera: boolean;
}
declare namespace GROUP {
    export let name: string;
    export let count: number;
    let radius_1: number;
    export { radius_1 as radius };
    export let color: string;
    export let home_right: number;
    export let home_back: number;
    export let spacing: number;
    export let mover: string;
    export let max_speed: number;
    export let max_acceleration: number;
    export let response: number;
    export let mass: number;
    export let turn_rate: number;
    let target_1: string;
    export { target_1 as target };
    let target_group_1: string;
    export { target_group_1 as target_group };
    export let path: number[][];
    export let path_loops: boolean;
    export let skip_within: number;
    export let leash: number;
    export let combine: string;
    export let behaviours: {
        kind: string;
        weight: number;
        target: string;
        target_group: string;
        range: number;
        among: string;
        look_ahead: number;
        gap: number;
        slowing: string;
        slow_radius: number;
        slow_floor: number;
        wander_distance: number;
        wander_radius: number;
        wander_rate: number;
        formation: string;
        offset_right: number;
        offset_back: number;
        by_camera: boolean;
    }[];
}
import { INSTANT } from './smoothing.js';
export {};
