#include "core/analysis/metrics_sheet.h"
#include "core/io/round_numbers.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

constexpr double lane_width = 4;
constexpr double lane_pitch = 7;
/// A limit is met exactly only by a press between two ticks, so the gym stays this far inside it.
constexpr double gym_margin = 0.02;

constexpr const char* easy_color = "#7fa98c";
constexpr const char* tight_color = "#c9a063";
constexpr const char* clearance_color = "#8797b2";

/// Obstacles side by side, from x = 0 on.
class Lanes {
public:
    explicit Lanes(Level& level) : level_(level) {}

    /// In the present lane, with x measured from its middle.
    Solid& add(const Vec3& low, const Vec3& high, const char* color, std::string label = {}) {
        const Vec3 center = (low + high) / 2.0 + Vec3(end_, 0, 0);
        return level_.solids.emplace_back(Solid{.center = rounded_to(center, 4),
                                                .size = rounded_to(high - low, 4),
                                                .label = std::move(label),
                                                .color = color});
    }
    void next(double extra = 0) { end_ += lane_pitch + extra; }
    double end() const { return end_; }

private:
    Level& level_;
    double end_ = 0;
};

/// Two posts and a roof, `depth` long.
void add_doorway(Lanes& lanes, double z, double width, double height, double depth, std::string label) {
    for (const double side : {-width / 2 - 0.4, width / 2})
        lanes.add({side, 0, z}, {side + 0.4, height, z + depth}, clearance_color);
    lanes.add({-width / 2 - 0.4, height, z}, {width / 2 + 0.4, height + 0.3, z + depth}, clearance_color,
              std::move(label));
    lanes.next(std::max(width - lane_width, 0.0));
}

void add_gaps(const MetricsSheet& sheet, double edge, double length, Lanes& lanes) {
    for (const MetricsSheet::Moves& moves : sheet.moves) {
        const MetricsSheet::Band* band = moves.at(0);
        for (const bool easy : {true, false}) {
            // A whole tick's stride short of the limit, so that some tick always works.
            const double gap = !band  ? 0
                               : easy ? band->easy
                                      : std::lerp(band->tight, band->easy, 2.0 / sheet.easy_ticks);
            if (!(gap > 0))
                continue;
            lanes.add({-lane_width / 2, -3, edge - gap - length}, {lane_width / 2, 0, edge - gap},
                      easy ? easy_color : tight_color,
                      fmt::format("{}, {}: {:.2f} m", moves.name, easy ? "easy" : "tight", gap));
            lanes.next();
        }
    }
}

void add_clearances(const MetricsSheet& sheet, double z, Lanes& lanes) {
    const double half = lane_width / 2;
    double last_ledge = 0;
    for (const MetricsSheet::Moves& moves : sheet.moves)
        if (const double height = moves.highest_ledge - 5 * gym_margin;
            height > 0 && std::abs(height - last_ledge) > 0.05) {
            lanes.add({-half, 0, z}, {half, height, z + 4}, tight_color,
                      fmt::format("{}: {:.2f} m high", moves.name, height));
            lanes.next();
            last_ledge = height;
        }
    if (const double step = sheet.clearance("step") - gym_margin; step > 0) {
        lanes.add({-half, 0, z}, {half, step, z + 4}, clearance_color, fmt::format("Step: {:.2f} m", step));
        lanes.next();
    }
    if (const double slope = std::floor(sheet.clearance("slope") - 0.1); slope > 0) {
        const double length = std::min(4.0, 4 / std::tan(radians(slope)));
        Solid& ramp = lanes.add({-half, 0, z}, {half, length * std::tan(radians(slope)), z + length}, clearance_color,
                                fmt::format("Slope: {}°", slope));
        ramp.shape = Shape::ramp;
        ramp.rotation.y = 180;
        lanes.next();
    }
    const double door = sheet.clearance("door_width") + gym_margin;
    const double ceiling = sheet.clearance("ceiling") + gym_margin;
    add_doorway(lanes, z, door, ceiling, 0.4, fmt::format("Door: {:.2f} by {:.2f} m", door, ceiling));
    for (const auto& [key, name] : {std::pair{"crouch_ceiling", "Crawl space"}, {"jump_ceiling", "Room to jump"}})
        if (const double height = sheet.clearance(key) + gym_margin; height > 0)
            add_doorway(lanes, z, 3, height, 4, fmt::format("{}: {:.2f} m", name, height));
    if (const double behind = sheet.clearance("camera_behind"); behind > 0) {
        const double width = 2 * std::max(sheet.clearance("camera_beside"), door) + gym_margin;
        const double height = std::max(sheet.clearance("camera_ceiling") + gym_margin, ceiling);
        add_doorway(lanes, z, width, height, std::min(behind + 2, 12.0),
                    fmt::format("Room for the camera: {:.2f} by {:.2f} m", width, height));
    }
}

} // namespace

Level gym_for(const MetricsSheet& sheet) {
    const double run_up = std::ceil(std::fmin(sheet.clearance("run_up"), 100)) + 8;
    Level level{.name = sheet.preset_name.empty() ? "Gym" : "Gym for " + sheet.preset_name, .solids = {{}}};
    Lanes gaps(level);
    add_gaps(sheet, -run_up, run_up + std::ceil(std::fmin(sheet.clearance("landing"), 100)), gaps);
    Lanes clearances(level);
    add_clearances(sheet, run_up, clearances);
    const double width = std::max(gaps.end(), clearances.end()) + lane_pitch;
    level.solids.front() = {.center = {width / 2 - lane_pitch, -1.5, 8}, .size = {width, 3, 2 * run_up + 16}};
    return level;
}

} // namespace feelbench
