#include "core/kernel/animation/animation_params.h"

#include "core/kernel/params/rows.h"
#include "core/kernel/params/words.h"

namespace feelbench {
namespace {

void describe_blend(const Rows& rows, AnimationParams& p) {
    rows.choice("blend_source", p.blend_source, "Blend on", {"speed", "input"},
                "What drives the blend's speed value (0 idle, 0.5 walk, 1 run): the speed reached, or the stick and "
                "the run button. On input, the legs keep running against a wall.");
    const Rows by_speed = rows.when(p.blend_source == BlendSource::speed);
    by_speed.number("walk_at", p.walk_at, "Full walk at", "m/s", {0.5, 6}, positive,
                    "The speed at which the walk clip shows alone. Below it, the walk is mixed with idle.");
    by_speed.number("run_at", p.run_at, "Full run at", "m/s", {1, 12}, positive,
                    "The speed from which the run clip shows alone.");
    rows.smoothing("damping", p.damping, "Damping", "1/s", 0.5,
                   "How the speed value follows. Slower eases the legs into a run, but they lag the body.");
    rows.flag("drop_on_release", p.drop_on_release, "Drop on release",
              "Set the speed value to 0 the moment the stick is released, so that the legs snap to idle.");
}

} // namespace

std::vector<std::string> ModelParams::clip_file_list() const {
    std::vector<std::string> files;
    for (std::size_t start = 0; start < clip_files.size();) {
        const std::size_t end = std::min(clip_files.find('|', start), clip_files.size());
        if (const auto name = trimmed(std::string_view(clip_files).substr(start, end - start)); !name.empty())
            files.emplace_back(name);
        start = end + 1;
    }
    return files;
}

void ModelParams::set_clip_file_list(const std::vector<std::string>& files) {
    clip_files = joined(files, " | ");
}

void describe(const Rows& rows, ModelParams& p) {
    rows.text("file", p.file, "Model",
              "The character that is shown: \"mannequin\", or a path from the preset to a glTF, GLB, FBX, Collada or "
              "OBJ file. Empty shows the bare capsule.");
    const Rows worn = rows.when(!p.file.empty());
    worn.number("scale", p.scale, "Scale", "× capsule", {0.25, 2}, positive,
                "The model's height as a share of the capsule's. Raise it if a hat or a weapon makes the body small.");
    worn.number("facing", p.facing, "Facing", "°", {-180, 180}, any_number,
                "Turns the model to the left on its capsule, if it runs sideways or backward.");
    worn.text("clip_files", p.clip_files, "Clip files",
              "Further files of clips for the same skeleton, as paths from the preset with | between them.");
    const Rows roles = worn.section("Clips").group("roles");
    for (const Role role : all_roles)
        roles.text(role_names[role], p.roles[role], role_labels[role],
                   "The name of the clip for this role. Empty picks one by its name, or else borrows the nearest "
                   "role's; \"none\" always borrows.");
}

void describe(const Rows& rows, AnimationParams& p, bool strafes) {
    rows.choice("style", p.style, "Style", {"cross_fade", "blend"},
                "Restart a clip for each state and fade it in, or mix idle, walk and run by a speed value with their "
                "cycles in phase. Blending keeps the feet in step as the pace changes.");
    rows.number("fade_time", p.fade_time, "Fade time", "s", {0, 1}, not_negative,
                "How long a new clip takes to replace the old. Short is crisp; long is smooth but feels late.");
    rows.number("air_fade_time", p.air_fade_time, "Quick fade time", "s", {0, 1}, not_negative,
                "The same for jumping, landing and dashing, which feel weak unless they show at once.");
    describe_blend(rows.when(p.style == AnimationStyle::blend), p);
    rows.number("playback_rate", p.playback_rate, "Playback rate", "×", {0, 3}, not_negative,
                "Speeds up or slows down every clip.");
    rows.number("follow_speed", p.follow_speed, "Rate follows speed", "", {0, 1}, zero_to_one,
                "At 1 the steps quicken with speed so that the feet hold the ground; at 0 clips keep their own pace "
                "and the feet slide.");
    rows.when(strafes).flag("turn_to_travel", p.turn_to_travel, "Turn to travel",
                            "Turn the model toward where it is going when the body steps sideways.");
    rows.number("lean", p.lean, "Lean", "° per m/s²", {0, 1.5}, not_negative,
                "Tilts the model into acceleration and turns, which gives it weight.");
    rows.number("squash", p.squash, "Landing squash", "", {0, 0.5}, {0, 0.9},
                "The share of its height that the model loses for a moment on landing at 10 m/s or more.");
}

} // namespace feelbench
