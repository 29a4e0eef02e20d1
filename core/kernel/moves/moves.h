#pragma once

#include "core/kernel/moves/dash.h"
#include "core/kernel/moves/motion_params.h"
#include "core/kernel/moves/move.h"

// Every move, with its parameters and its memory.
namespace feelbench {

extern const Move dash_move;
extern const Move crouch_move;
extern const Move walk_move;
extern const Move fall_move;

/// The first that applies is the active one, and the last always applies.
inline constexpr std::array moves{&dash_move, &crouch_move, &walk_move, &fall_move};

/// All that decides how a character moves.
struct CharacterParams {
    MoveParams move;
    JumpParams jump;
    DashParams dash;
    BodyParams body;
    StickParams stick;

    bool operator==(const CharacterParams&) const = default;
};

/// What the moves remember from one tick to the next. A launch or a teleport wipes it.
struct MoveMemory {
    DashMemory dash;

    bool operator==(const MoveMemory&) const = default;
};

void describe(const Rows& rows, CharacterParams& params);

} // namespace feelbench
