/** Logs any three.js controller for `feelbench-cli fit`. Save `tape` as tape.csv, and `trace` as trace.csv. */
export class FeelLog {
  tape = 'time,move_x,move_y,look_x,look_y,jump,run,dash,crouch\n';
  trace = 'time,x,y,z\n';
  #time = 0;

  /** @param {{x: number, y: number, z: number}} position The body's own vector, which is read after each step. */
  constructor(position) {
    this.position = position;
    this.#logPlace();
  }

  /**
   * Call it after each step of your controller, with the input that the step used.
   * @param {number} seconds
   * @param {{right?: number, forward?: number, mouseX?: number, mouseY?: number, jump?: boolean, run?: boolean,
   *   dash?: boolean, crouch?: boolean}} input The stick is from -1 to 1, and the mouse is this step's pixels.
   */
  step(seconds, { right = 0, forward = 0, mouseX = 0, mouseY = 0, jump, run, dash, crouch }) {
    if (seconds <= 0) return;
    const buttons = [jump, run, dash, crouch].map((held) => (held ? 1 : 0));
    this.tape += `${[this.#time, right, forward, mouseX / seconds, mouseY / seconds, ...buttons]}\n`;
    this.#time += seconds;
    this.#logPlace();
  }

  #logPlace() {
    this.trace += `${[this.#time, this.position.x, this.position.y, this.position.z]}\n`;
  }
}
