import { MeshLambertMaterial } from 'three';

const DECLARATIONS = 'varying vec3 vPlace;\n';
const VERTEX = '\nvPlace = (modelMatrix * vec4(position, 1.0)).xyz;';
// Lines lie across the two axes that the surface faces least, and fade where they would crowd a pixel.
const FRAGMENT = `
vec3 facing = abs(cross(dFdx(vPlace), dFdy(vPlace)));
vec2 metres = facing.y >= max(facing.x, facing.z) ? vPlace.xz : facing.x > facing.z ? vPlace.yz : vPlace.xy;
vec2 width = max(fwidth(metres), 1e-5);
vec2 lines = (1.0 - min(abs(fract(metres - 0.5) - 0.5) / width, 1.0)) * (1.0 - min(width * 3.0, 1.0));
diffuseColor.rgb *= 1.0 - 0.35 * max(lines.x, lines.y);`;

/** A flat colour with a line every metre. @param {string} color @param {import('three').Side} side */
export function gridMaterial(color, side) {
  const material = new MeshLambertMaterial({ color, side, flatShading: true });
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = DECLARATIONS + shader.vertexShader.replace('#include <begin_vertex>', `$&${VERTEX}`);
    shader.fragmentShader = DECLARATIONS + shader.fragmentShader.replace('#include <color_fragment>', `$&${FRAGMENT}`);
  };
  return material;
}
