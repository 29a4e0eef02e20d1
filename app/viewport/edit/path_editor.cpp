#include "app/viewport/edit/path_editor.h"

#include "app/document/document.h"
#include "app/viewport/edit/pieces.h"
#include "app/widgets/theme.h"

namespace feelbench {
namespace {

bool walks_a_path(const AgentGroup& group) {
    return group.uses(Target::path) || group.has(BehaviourKind::follow_path);
}

std::size_t leg_count(const AgentGroup& group) {
    const std::size_t corners = group.path.size();
    return corners < 2 ? 0 : group.path_loops && corners > 2 ? corners : corners - 1;
}

} // namespace

bool PathEditor::has_paths() const {
    return std::ranges::any_of(document_.preset().agents, walks_a_path);
}

Vec3 PathEditor::place_of(const Vec2& corner) const {
    const Spawn& spawn = playback_.world()->level().spawn;
    const Vec3 level_place = to_3d(spawn.to_world(corner), spawn.position.y);
    return ground_under(*document_.world(), level_place, 10, 0).value_or(level_place);
}

std::optional<Vec2> PathEditor::corner_under(const Shot& shot, const Vec2& pixel) const {
    const Spawn& spawn = playback_.world()->level().spawn;
    const std::optional<Vec3> point = ground_along(*document_.world(), shot.lens.ray(pixel), spawn.position.y, 0);
    if (!point)
        return std::nullopt;
    const Vec2 corner = spawn.to_local(flat(*point));
    return Vec2(snapped(corner.x, 0.05), snapped(corner.y, 0.05));
}

std::vector<PathEditor::Handle> PathEditor::handles() const {
    std::vector<Handle> handles;
    const std::vector<AgentGroup>& groups = document_.preset().agents;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        if (!walks_a_path(groups[group]))
            continue;
        const std::size_t first = handles.size();
        const std::size_t corners = groups[group].path.size();
        for (std::size_t corner = 0; corner < corners; ++corner)
            handles.push_back({group, corner, false, place_of(groups[group].path[corner])});
        for (std::size_t leg = 0; leg < leg_count(groups[group]); ++leg)
            handles.push_back({group, leg + 1, true,
                               (handles[first + leg].place + handles[first + (leg + 1) % corners].place) / 2.0});
    }
    return handles;
}

std::optional<PathEditor::Handle> PathEditor::handle_at(const Shot& shot, const Vec2& pixel) const {
    std::optional<Handle> found;
    double nearest = 10;
    for (const Handle& handle : handles()) {
        const std::optional<Vec2> seen = shot.lens.project(handle.place);
        if (seen && glm::distance(*seen, pixel) < nearest) {
            nearest = glm::distance(*seen, pixel);
            found = handle;
        }
    }
    return found;
}

void PathEditor::paint(const Shot& shot, ViewSketch& sketch) const {
    for (const Handle& handle : handles()) {
        const AgentGroup& group = document_.preset().agents[handle.group];
        const QColor color = theme().agent_color(group.color);
        if (handle.is_middle) {
            const Vec3 start = place_of(group.path[handle.corner - 1]);
            const Vec3 half_leg = handle.place - start;
            const Vec3 behind = handle.place - clamp_length(half_leg, 30 * shot.lens.metres_per_pixel(handle.place));
            sketch.line(start, handle.place + half_leg, {faded(color, 0.8), 1.5});
            sketch.arrow(behind, glm::mix(behind, handle.place, 0.7), {color, 1.5});
        }
        sketch.dot(handle.place, {color, handle.is_middle ? 7.0 : 13.0});
    }
}

void PathEditor::edit(std::size_t group, const QString& action, const std::function<void(std::vector<Vec2>&)>& change) {
    Preset preset = document_.preset();
    change(preset.agents[group].path);
    try {
        document_.set_preset(preset, action, held_ ? Document::Edit::drag : Document::Edit::step);
    } catch (const Error& error) {
        document_.notify(error.what(), Document::Severity::warning);
    }
}

bool PathEditor::press(const Shot& shot, const Vec2& pixel) {
    held_ = handle_at(shot, pixel);
    drag_action_ = held_ && held_->is_middle ? "Add corner" : "Move corner";
    return held_.has_value();
}

bool PathEditor::drag(const Shot& shot, const Vec2& pixel) {
    // An undo in the middle of a drag can take the path away.
    const std::vector<AgentGroup>& groups = document_.preset().agents;
    if (!held_ || held_->group >= groups.size() ||
        held_->corner >= groups[held_->group].path.size() + (held_->is_middle ? 1 : 0))
        return false;
    if (const std::optional<Vec2> corner = corner_under(shot, pixel)) {
        edit(held_->group, drag_action_, [&](std::vector<Vec2>& path) {
            if (std::exchange(held_->is_middle, false))
                path.emplace(path.begin() + static_cast<std::ptrdiff_t>(held_->corner));
            path[held_->corner] = *corner;
        });
    }
    return true;
}

void PathEditor::release() {
    if (std::exchange(held_, std::nullopt))
        document_.end_drag();
}

bool PathEditor::remove_corner(const Shot& shot, const Vec2& pixel) {
    const std::optional<Handle> handle = handle_at(shot, pixel);
    if (!handle || handle->is_middle)
        return false;
    edit(handle->group, "Remove corner",
         [&](std::vector<Vec2>& path) { path.erase(path.begin() + static_cast<std::ptrdiff_t>(handle->corner)); });
    return true;
}

bool PathEditor::append_corner(const Shot& shot, const Vec2& pixel) {
    const std::optional<Vec2> corner = corner_under(shot, pixel);
    if (!corner || !has_paths())
        return false;
    const std::vector<AgentGroup>& groups = document_.preset().agents;
    std::vector<std::pair<double, std::size_t>> ranking;
    int first_agent = 0;
    for (std::size_t index = 0; index < groups.size(); ++index) {
        const AgentGroup& group = groups[index];
        const int member = document_.selected_agent() - first_agent;
        const double gap = group.path.empty() ? 0 : glm::distance(group.path.back(), *corner);
        if (walks_a_path(group))
            ranking.emplace_back(member >= 0 && member < group.count ? -1 : gap, index);
        first_agent += group.count;
    }
    edit(std::ranges::min(ranking).second, "Add corner", [&](std::vector<Vec2>& path) { path.push_back(*corner); });
    return true;
}

} // namespace feelbench
