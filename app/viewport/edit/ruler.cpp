#include "app/viewport/edit/ruler.h"

#include "app/viewport/edit/pieces.h"
#include "app/widgets/theme.h"
#include "core/levels/scenery/faces.h"

namespace feelbench {
namespace {

constexpr double edge_snap_pixels = 9;
constexpr double across_snap_pixels = 30;

/// Keeps the best point to snap to, of those on the edges that it is shown.
class EdgeSnap {
public:
    EdgeSnap(const World& world, const Lens& lens, const Vec2& pixel, const std::optional<Vec3>& other_end)
        : world_(world), lens_(lens), pixel_(pixel), ray_(lens.ray(pixel)), other_end_(other_end) {}

    void offer(const Solid& solid) {
        const double radius =
            glm::length(solid.shape == Shape::cylinder ? Vec3(solid.radius, solid.height / 2, 0) : solid.size / 2.0);
        const Vec3 beside = ray_.at(glm::dot(solid.center - ray_.origin, ray_.direction));
        if (glm::distance(beside, solid.center) > radius + 2 * edge_snap_pixels * lens_.metres_per_pixel(beside))
            return;
        for (const SolidFace& face : faces_of(solid, solid.placement(0)))
            for (int edge = 0; edge < face.count; ++edge)
                if ((face.rims >> edge & 1U) != 0)
                    offer_edge(face.points[edge], face.points[(edge + 1) % face.count]);
    }

    const std::optional<Vec3>& best() const { return best_; }

private:
    double pixels_to(const Vec3& point) const {
        const std::optional<Vec2> seen = lens_.project(point);
        return seen ? glm::distance(*seen, pixel_) : std::numeric_limits<double>::infinity();
    }

    void offer_edge(const Vec3& start, const Vec3& end) {
        const Vec3 along = unit_or(end - start);
        const auto at = [&](double distance) {
            return start + along * std::clamp(distance, 0.0, glm::distance(start, end));
        };
        // An edge that is seen end on may begin behind the eye.
        const Vec3 nearest =
            at(ray_.along_line(start, along).value_or(glm::dot(ray_.at(2 * lens_.near_plane) - start, along)));
        const double miss = pixels_to(nearest);
        if (miss > edge_snap_pixels)
            return;
        offer_point(nearest, 2 * edge_snap_pixels + miss);
        for (const Vec3& corner : {start, end})
            if (const double pixels = pixels_to(corner); pixels < edge_snap_pixels)
                offer_point(corner, pixels);
        if (other_end_ && std::abs(along.y) < 0.99)
            if (const Vec3 across = at(glm::dot(*other_end_ - start, along)); pixels_to(across) < across_snap_pixels)
                offer_point(across, edge_snap_pixels + miss);
    }

    void offer_point(const Vec3& point, double score) {
        score += 1e-6 * lens_.depth_of(point);
        if (score >= best_score_)
            return;
        // From the side, the floor that the eye is inside would hide everything on it.
        if (const Vec3 eye = lens_.viewpoint(point);
            !lens_.is_elevation() && world_.cast(eye, point + unit_or(eye - point) * 0.05, 0, 0))
            return;
        best_score_ = score;
        best_ = point;
    }

    const World& world_;
    const Lens& lens_;
    Vec2 pixel_;
    Ray ray_;
    std::optional<Vec3> other_end_;
    std::optional<Vec3> best_;
    double best_score_ = std::numeric_limits<double>::infinity();
};

} // namespace

QString Ruler::reading() const {
    const double shown_rise = snapped(rise(), 0.01);
    return QString("Gap %1 m, rise %2%3 m")
        .arg(gap(), 0, 'f', 2)
        .arg(shown_rise > 0 ? "+" : "")
        .arg(shown_rise, 0, 'f', 2);
}

void Ruler::paint(ViewSketch& sketch) const {
    const QColor color = theme().colors().warning;
    const Vec3 corner = to_3d(flat(to), from.y);
    sketch.polyline({from, corner, to}, {color, 2.5, false, true});
    sketch.line(from, to, {color, 1.5, true, true});
    for (const Vec3& end : {from, to})
        sketch.dot(end, {color, 9, false, true});
    if (from != to)
        sketch.label({(from + corner) / 2.0, reading(), 1, true, rise() > 0});
}

std::optional<Vec3> ruler_point(const World& world, const Lens& lens, const Vec2& pixel,
                                const std::optional<Vec3>& other_end, const Vec3& focus, bool snapping) {
    EdgeSnap snap(world, lens, pixel, other_end);
    if (snapping) {
        for (const Solid& solid : world.level().solids)
            snap.offer(solid);
        for (const Prop& prop : world.level().props)
            snap.offer({.center = prop.center, .rotation = prop.rotation, .size = prop.size});
    }
    const Ray ray = lens.ray(pixel);
    const Vec3 reference = other_end.value_or(focus);
    if (lens.is_elevation()) {
        const Vec3 point = snap.best().value_or(ray.origin);
        return point + lens.forward() * lens.depth_of(reference) - lens.forward() * lens.depth_of(point);
    }
    if (snap.best())
        return snap.best();
    const std::optional<Hit> hit = world.cast(ray.origin, ray.at(lens.far_plane), 0, 0);
    return hit ? hit->point : ray.on_plane(reference, up);
}

} // namespace feelbench
