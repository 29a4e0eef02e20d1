#include "core/kernel/moves/state_machine.h"

#include "core/kernel/moves/stick.h"

#include <utility>

namespace feelbench {
namespace {

/// The place in `moves` of the first that applies, from `first` on.
int choose_move(const MoveContext& context, int first = 0) {
    std::uint32_t left = context.enabled >> first << first;
    while (!moves[std::countr_zero(left)]->applies(context))
        left &= left - 1;
    return std::countr_zero(left);
}

void change_move(MoveContext& context) {
    const int chosen = choose_move(context);
    if (std::exchange(context.character.move, chosen) != chosen && moves[chosen]->enter)
        moves[chosen]->enter(context);
}

} // namespace

void find_enabled_moves(MoveContext& context) {
    static_assert(moves.size() <= 32);
#pragma GCC unroll 32
    for (std::size_t index = 0; index < moves.size(); ++index)
        if (!moves[index]->enabled || moves[index]->enabled(context.params))
            context.enabled |= 1U << index;
}

void read_input(MoveContext& context, double look_yaw) {
    Character& character = context.character;
    find_enabled_moves(context);
    for (std::uint32_t off = std::exchange(character.enabled_moves, context.enabled) & ~context.enabled; off != 0;
         off &= off - 1)
        if (const auto forget = moves[std::countr_zero(off)]->forget)
            forget(context);
    character.events = {};
    character.press_notes = {};
    context.was_grounded = character.ground.grounded;
    context.stick = read_stick(context, look_yaw);
    for_each_move(context, [&](const Move& move) {
        if (move.update)
            move.update(context);
    });
}

Motion step_active_move(MoveContext& context) {
    Character& character = context.character;
    change_move(context);
    const Motion motion = character.active_move().step(context);
    character.motion.wall = Vec2(0);
    character.held = motion.held;
    character.tilt = motion.tilt;
    return motion;
}

void finish_move(MoveContext& context) {
    Character& character = context.character;
    change_move(context);
    const auto mode_of = [&](int move) { return moves[move]->mode ? moves[move]->mode(context) : std::nullopt; };
    std::optional<Mode> mode = mode_of(character.move);
    for (int next = character.move; !mode; mode = mode_of(next))
        next = choose_move(context, next + 1);
    character.mode_time = mode == character.mode ? character.mode_time + context.dt : 0;
    character.mode = *mode;
    character.input = context.input;
}

} // namespace feelbench
