#include "core/kernel/moves/state_machine.h"

#include "core/kernel/moves/stick.h"

namespace feelbench {

int choose_move(const MoveContext& context, int first) {
    while (!moves[first]->applies(context))
        ++first;
    return first;
}

void read_input(MoveContext& context, double look_yaw) {
    Character& character = context.character;
    character.events = {};
    context.was_grounded = character.ground.grounded;
    context.stick = read_stick(context.params, context.input.move, look_yaw, context.dt, character.motion);
    for (const Move* move : moves)
        if (move->update)
            move->update(context);
}

Motion step_active_move(MoveContext& context) {
    Character& character = context.character;
    character.move = choose_move(context);
    const Motion motion = character.active_move().step(context);
    character.motion.wall = Vec2(0);
    return motion;
}

void finish_move(MoveContext& context) {
    Character& character = context.character;
    character.move = choose_move(context);
    std::optional<Mode> mode = character.active_move().mode(context);
    for (int next = character.move; !mode; mode = moves[next]->mode(context))
        next = choose_move(context, next + 1);
    character.mode_time = mode == character.mode ? character.mode_time + context.dt : 0;
    character.mode = *mode;
    character.input = context.input;
}

} // namespace feelbench
