#include "core/lessons/label_layout.h"

#include <numeric>

namespace feelbench {
namespace {

constexpr std::size_t most_named_labels = 60;
constexpr int label_directions = 12;
constexpr int label_rings = 5;

using PixelSegment = std::pair<Vec2, Vec2>;

bool crosses_box(const PixelSegment& segment, const PixelBox& box) {
    const Vec2 half = (segment.second - segment.first) / 2.0;
    const Vec2 offset = segment.first + half - box.middle();
    const Vec2 reach = box.size / 2.0 + 1.0;
    return std::abs(offset.x) <= reach.x + std::abs(half.x) && std::abs(offset.y) <= reach.y + std::abs(half.y) &&
           std::abs(half.x * offset.y - half.y * offset.x) <= reach.x * std::abs(half.y) + reach.y * std::abs(half.x);
}

/// The lines that a label should not hide. A grid is not among them.
std::vector<PixelSegment> lines_to_avoid(const Drawing& drawing, const Projection& project) {
    std::vector<PixelSegment> segments;
    for (const Drawing::Stroke& stroke : drawing.strokes) {
        const std::size_t last = stroke.points.size() - 1;
        const std::size_t stride = last / 24 + 1;
        for (std::size_t index = 0; stroke.weight != Drawing::Weight::faint && index < std::max<std::size_t>(last, 1);
             index += stride) {
            const std::optional<Vec2> from = project(stroke.points[index]);
            if (const std::optional<Vec2> to = project(stroke.points[std::min(index + stride, last)]); from && to)
                segments.emplace_back(*from, *to);
        }
    }
    return segments;
}

/// The way from its anchor, on screen, that a label would like to go.
Vec2 preferred_side(const Drawing::Label& label, const Vec2& anchor, const Projection& project) {
    const auto on_screen = [&](const Vec3& way) {
        return unit_or(project(label.at + unit_or(way) * 1e-3).value_or(anchor) - anchor);
    };
    const Vec2 away = on_screen(label.away);
    const Vec2 across = right_of(on_screen(label.along));
    if (across == Vec2(0))
        return away == Vec2(0) ? Vec2(0, -1) : away;
    return glm::dot(across, away) < -1e-6 ? -across : across;
}

/// The box that lies wholly beyond a line `gap` from the anchor, in the direction `way`.
PixelBox box_beside(const Vec2& anchor, const Vec2& size, const Vec2& way, double gap) {
    const Vec2 lean = glm::clamp(way * 2.5, -1.0, 1.0) * size / 2.0;
    const double short_by = glm::dot(glm::abs(way), size / 2.0) - glm::dot(way, lean);
    return {anchor + lean + way * (gap + short_by) - size / 2.0, size};
}

struct LabelSurroundings {
    Vec2 picture;
    std::vector<PixelSegment> lines;
    std::vector<PixelBox> taken;

    bool has_room_for(const PixelBox& box) const {
        const Vec2 end = box.corner + box.size;
        return box.corner.x >= 0 && box.corner.y >= 0 && end.x <= picture.x && end.y <= picture.y &&
               std::ranges::none_of(taken, [&](const PixelBox& other) { return other.overlaps(box); });
    }

    /// `choice` is the last call's on the way in.
    std::optional<PixelBox> best_place(const Vec2& anchor, const Vec2& size, const Vec2& side, bool centred,
                                       int& choice) const {
        const int last = choice;
        std::optional<PixelBox> best;
        double least = std::numeric_limits<double>::infinity();
        for (int option = centred ? -1 : 0; option < label_directions * label_rings; ++option) {
            const int ring = option / label_directions;
            const double turn = wrap_degrees(option * 360.0 / label_directions);
            double cost = option < 0 ? -10 : 2.0 * ring + std::abs(turn) / 90 - (option == last ? 1 : 0);
            const PixelBox box = option < 0 ? PixelBox{anchor - size / 2.0, size}
                                            : box_beside(anchor, size, rotate(side, turn), size.y * (0.3 + 0.7 * ring));
            if (cost >= least || !has_room_for(box))
                continue;
            const auto crossed = std::ranges::count_if(lines, [&](const auto& line) { return crosses_box(line, box); });
            cost += crossed == 0 ? 0 : 3 + 0.5 * static_cast<double>(std::min<std::ptrdiff_t>(crossed, 6));
            if (cost < least) {
                least = cost;
                best = box;
                choice = option;
            }
        }
        return best;
    }
};

} // namespace

std::vector<std::optional<PixelBox>> LabelLayout::place(const Drawing& drawing, std::span<const Vec2> sizes,
                                                        const Projection& project, const Vec2& picture,
                                                        std::vector<PixelBox> taken) {
    constexpr double handle_size = 18;
    const std::vector<Drawing::Label>& labels = drawing.labels;
    LabelSurroundings around{picture, lines_to_avoid(drawing, project), std::move(taken)};
    for (const Drawing::Handle& handle : drawing.handles)
        if (const std::optional<Vec2> pixel = project(handle.at))
            around.taken.push_back({*pixel - handle_size / 2, Vec2(handle_size)});
    if (last_choices_.size() != labels.size())
        last_choices_.assign(labels.size(), 0);

    std::vector<std::size_t> order(labels.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_partition(order, [&](std::size_t index) { return !labels[index].minor; });
    std::vector<std::optional<PixelBox>> boxes(labels.size());
    std::size_t named = 0;
    for (const std::size_t index : order) {
        const Drawing::Label& label = labels[index];
        const std::optional<Vec2> anchor = project(label.at);
        if (!anchor || !PixelBox{Vec2(0), picture}.overlaps({*anchor}))
            continue;
        const Vec2 side = preferred_side(label, *anchor, project);
        if (const PixelBox box = box_beside(*anchor, sizes[index], side, 4); label.minor && around.has_room_for(box))
            boxes[index] = box;
        else if (!label.minor && named++ < most_named_labels)
            boxes[index] = around.best_place(*anchor, sizes[index], side, label.away == Vec3(0), last_choices_[index]);
        if (const std::optional<PixelBox>& box = boxes[index])
            around.taken.push_back(*box);
    }
    return boxes;
}

} // namespace feelbench
