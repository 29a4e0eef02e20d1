#include "app/viewport/scene/camera_controller.h"

#include "app/document/document.h"
#include "core/kernel/player.h"

namespace feelbench {
namespace {

Vec3 chest_of(const Preset& preset, const Moment& moment) {
    return interpolated_player(moment).feet +
           up * (0.6 * preset.character.body.capsule_height(moment.current.player.crouched));
}

Picture game_picture(const Preset& preset, const Moment& moment, const Vec2& size) {
    const CameraState& camera = moment.current.camera;
    const bool outside = row_of(camera.rig).outside;
    return {.lens = lens_of(interpolated_view(moment), size),
            .seen_through_to = outside && live_params(preset, camera)->fade_occluders
                                   ? std::optional(chest_of(preset, moment))
                                   : std::nullopt,
            .first_person = !outside};
}

/// Opened until it shows, from side to side, all that a picture of that shape would.
Lens widened(Lens lens, double aspect) {
    const double widening = std::max(aspect * lens.size.y / lens.size.x, 1.0);
    lens.fov = 2 * degrees(std::atan(std::tan(radians(lens.fov / 2)) * widening));
    lens.span *= widening;
    return lens;
}

/// Keeps a figure in view from side to side, and clear of the near plane however close the view is.
Lens with_room_for_figure(Lens lens) {
    constexpr double least_aspect = 1.6;
    constexpr double headroom = 10;
    lens = widened(lens, least_aspect);
    if (lens.orthographic())
        lens.eye -= lens.forward() * headroom;
    return lens;
}

} // namespace

void CameraController::apply(const ViewSettings& settings) {
    const ViewSettings before = std::exchange(settings_, settings);
    if (settings.camera != before.camera)
        edit_view_ = settings.camera == ViewCamera::top    ? EditView::top
                     : settings.camera == ViewCamera::side ? EditView::side
                                                           : EditView::perspective;
    if (settings.camera != before.camera || settings.span != before.span || settings.for_figure != before.for_figure)
        reset();
    else if (settings.follow_agent != before.follow_agent || settings.focus != before.focus)
        outside_.recentre();
}

void CameraController::reset() {
    constexpr double editing_span = 17;
    outside_.reset(settings_.camera, document_.level().spawn.yaw, shot_.editing ? editing_span : settings_.span);
    if (shot_.editing)
        set_edit_view(edit_view_);
    else if (settings_.for_figure && settings_.camera == ViewCamera::top)
        outside_.aim(document_.level().spawn.yaw, -90, true);
    shot_.player = interpolated_player(playback_.moment());
    shot_.ground.reset();
    follow();
}

void CameraController::set_editing(bool editing) {
    if (editing != std::exchange(shot_.editing, editing))
        reset();
}

void CameraController::set_edit_view(EditView view) {
    edit_view_ = view;
    const double yaw = document_.level().spawn.yaw;
    const double square_yaw = std::round(yaw / 90) * 90;
    if (view == EditView::perspective)
        outside_.aim(yaw + 27, -37.5, false);
    else
        outside_.aim(square_yaw + (view == EditView::side ? 90 : 0), view == EditView::top ? -90 : 0, true);
}

void CameraController::follow() {
    const double seconds = since_follow_.isValid() ? static_cast<double>(since_follow_.elapsed()) / 1000 : 0;
    since_follow_.start();
    const auto agent = static_cast<std::size_t>(std::max(document_.selected_agent(), 0));
    if (settings_.focus) {
        outside_.hold(*settings_.focus);
    } else if (settings_.follow_agent && agent < playback_.state().crowd.agents.size()) {
        const Vec3 feet = interpolated_agent(playback_.moment(), agent).feet;
        outside_.follow(feet, feet.y, seconds);
    } else {
        outside_.follow(shot_.player.feet, shot_.ground.value_or(shot_.player.feet).y, seconds);
    }
}

void CameraController::lay_out_pictures(const Vec2& size, bool split) {
    constexpr double margin = 8;
    const Preset& preset = document_.preset();
    const Moment& moment = playback_.moment();
    const Moment* ghost = document_.ghost() ? playback_.ghost() : nullptr;
    std::vector<Picture>& pictures = shot_.pictures = {game_picture(preset, moment, shot_.lens.size)};
    const auto add = [&](const Preset& shown, const Moment& at, const Vec2& corner, const Vec2& extent,
                         const char* caption) {
        Picture& picture = pictures.emplace_back(game_picture(shown, at, extent));
        picture.corner = corner;
        picture.caption = caption;
    };
    // A figure from above is a plan, in which a wall beside the character must stay solid.
    const bool solid = shot_.editing || !settings_.player || (settings_.for_figure && shot_.lens.orthographic());
    if (shot_.outside)
        pictures[0] = {.lens = shot_.lens,
                       .seen_through_to = solid ? std::nullopt : std::optional(chest_of(preset, moment))};
    if (split) {
        pictures[0].caption = "A";
        add(*document_.ghost(), *ghost, {size.x - shot_.lens.size.x, 0}, shot_.lens.size, "B");
        // Each half shows the whole width of the game's picture, and so more above and below it.
        for (Picture& half : pictures)
            half.lens = widened(half.lens, picture_aspect);
        shot_.lens = pictures[0].lens;
    }
    if (!shot_.outside || shot_.editing || !settings_.shows("inset"))
        return;
    const Vec2 inset = glm::round(Vec2(picture_aspect, 1) * std::min(size.y * 0.28, size.x * 0.15));
    const Vec2 corner{size.x - inset.x - margin, 5 * margin}; // under the state
    add(preset, moment, corner, inset, ghost ? "A" : "Game");
    if (ghost)
        add(*document_.ghost(), *ghost, corner + Vec2(0, margin + inset.y), inset, "B");
}

const Shot& CameraController::frame(const Vec2& whole) {
    constexpr double origin_grid = 100;
    constexpr double clear_air = 170;
    const Moment& moment = playback_.moment();
    const View view = interpolated_view(moment);
    shot_.outside = shot_.editing || settings_.camera != ViewCamera::game;
    const bool split = !shot_.outside && settings_.shows("split") && document_.ghost() && playback_.ghost();
    const Vec2 size = split ? Vec2(std::max(std::floor(whole.x / 2) - 1, 1.0), whole.y) : whole;
    shot_.time = shot_.editing ? 0 : interpolated_time(moment);
    shot_.player = interpolated_player(moment);
    shot_.ground = ground_under(*document_.world(), shot_.player.feet, 0.3, shot_.time);
    shot_.game_lens = lens_of(view, size);
    if (shot_.outside && !shot_.editing)
        follow();
    shot_.lens = shot_.outside ? outside_.lens(size) : shot_.game_lens;
    if (shot_.outside && !shot_.editing && settings_.for_figure)
        shot_.lens = with_room_for_figure(shot_.lens);
    lay_out_pictures(whole, split);

    const bool behind_the_eyes =
        moment.current.camera.rig == Rig::first_person && moment.current.camera.blend.time_left <= 0;
    shot_.player_shadow = settings_.player;
    shot_.player_opacity = !settings_.player ? 0 : shot_.outside ? 1 : behind_the_eyes ? 0 : view.opacity;
    shot_.fog_distance = clear_air + 4 * (shot_.outside ? outside_.distance() : view.distance);
    if (shot_.lens.orthographic())
        shot_.fog_distance = 100 * shot_.lens.far_plane;
    shot_.start = playback_.start();
    const Vec3 near_eye = shot_.outside ? outside_.focus() : shot_.lens.eye;
    if (glm::distance(near_eye, shot_.origin) > 1.2 * origin_grid)
        shot_.origin = glm::round(near_eye / origin_grid) * origin_grid;
    return shot_;
}

} // namespace feelbench
