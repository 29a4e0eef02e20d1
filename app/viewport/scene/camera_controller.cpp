#include "app/viewport/scene/camera_controller.h"

#include "app/document/document.h"

namespace feelbench {

void CameraController::apply(const ViewSettings& settings) {
    const ViewSettings before = std::exchange(settings_, settings);
    if (settings.camera != before.camera)
        edit_view_ = settings.camera == ViewCamera::top    ? EditView::top
                     : settings.camera == ViewCamera::side ? EditView::side
                                                           : EditView::perspective;
    if (settings.camera != before.camera || settings.span != before.span)
        reset();
    else if (settings.follow_agent != before.follow_agent)
        outside_.recentre();
}

void CameraController::reset() {
    constexpr double editing_span = 17;
    outside_.reset(settings_.camera, document_.level().spawn.yaw, shot_.editing ? editing_span : settings_.span);
    if (shot_.editing)
        set_edit_view(edit_view_);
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
    if (settings_.follow_agent && agent < playback_.state().crowd.agents.size()) {
        const Vec3 feet = interpolated_agent(playback_.moment(), agent).feet;
        outside_.follow(feet, feet.y, seconds);
    } else {
        outside_.follow(shot_.player.feet, shot_.ground.value_or(shot_.player.feet).y, seconds);
    }
}

const Shot& CameraController::frame(const Vec2& size) {
    constexpr double origin_grid = 100;
    constexpr double clear_air = 170;
    const Moment& moment = playback_.moment();
    const View view = interpolated_view(moment);
    shot_.outside = shot_.editing || settings_.camera != ViewCamera::game;
    shot_.time = shot_.editing ? 0 : interpolated_time(moment);
    shot_.player = interpolated_player(moment);
    shot_.ground = ground_under(*document_.world(), shot_.player.feet, 0.3, shot_.time);
    shot_.game_lens = {view.eye, view.yaw, view.pitch, std::clamp(view.fov, 1.0, 170.0), size};
    if (shot_.outside && !shot_.editing)
        follow();
    shot_.lens = shot_.outside ? outside_.lens(size) : shot_.game_lens;

    const bool behind_the_eyes =
        moment.current.camera.rig == Rig::first_person && moment.current.camera.blend.time_left <= 0;
    shot_.player_opacity = shot_.outside ? 1 : behind_the_eyes ? 0 : view.opacity;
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
