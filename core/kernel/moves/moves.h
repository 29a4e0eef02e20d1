#pragma once

#include "core/kernel/moves/climb.h"
#include "core/kernel/moves/dash.h"
#include "core/kernel/moves/glide.h"
#include "core/kernel/moves/ground_slide.h"
#include "core/kernel/moves/mantle.h"
#include "core/kernel/moves/motion_params.h"
#include "core/kernel/moves/move.h"
#include "core/kernel/moves/skid.h"
#include "core/kernel/moves/swim.h"
#include "core/kernel/moves/wall_jump.h"
#include "core/kernel/moves/wall_run.h"
#include "core/kernel/moves/wall_slide.h"

// Every move, with its parameters and its memory.
namespace feelbench {

extern const Move climb_move;
extern const Move mantle_move;
extern const Move swim_move;
extern const Move dash_move;
extern const Move wall_run_move;
extern const Move wall_jump_move;
extern const Move wall_slide_move;
extern const Move glide_move;
extern const Move ground_slide_move;
extern const Move skid_move;
extern const Move crouch_move;
extern const Move walk_move;
extern const Move fall_move;

/// The first that applies is the active one, and the last always applies.
inline constexpr std::array moves{&climb_move,     &mantle_move,     &swim_move,  &dash_move,         &wall_run_move,
                                  &wall_jump_move, &wall_slide_move, &glide_move, &ground_slide_move, &skid_move,
                                  &crouch_move,    &walk_move,       &fall_move};

/// All that decides how a character moves.
struct CharacterParams {
    MoveParams move;
    JumpParams jump;
    DashParams dash;
    BodyParams body;
    StickParams stick;
    MantleParams mantle;
    WallSlideParams wall_slide;
    WallJumpParams wall_jump;
    WallRunParams wall_run;
    GlideParams glide;
    SkidParams skid;
    GroundSlideParams ground_slide;
    SwimParams swim;
    ClimbParams climb;

    bool operator==(const CharacterParams&) const = default;
};

/// What the moves remember from one tick to the next. A launch or a teleport wipes it.
struct MoveMemory {
    DashMemory dash;
    MantleMemory mantle;
    WallSlideMemory wall_slide;
    WallJumpMemory wall_jump;
    WallRunMemory wall_run;
    GlideMemory glide;
    SkidMemory skid;
    GroundSlideMemory ground_slide;
    ClimbMemory climb;

    bool operator==(const MoveMemory&) const = default;
};

void describe(const Rows& rows, CharacterParams& params);

} // namespace feelbench
