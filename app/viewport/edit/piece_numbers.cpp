#include "app/viewport/edit/piece_numbers.h"

namespace feelbench {
namespace {

using MaybeNumbers = std::optional<Vec3>;
constexpr double furthest_typed = 1e6;

MaybeNumbers only_if(bool applies, const Vec3& numbers) {
    return applies ? MaybeNumbers(numbers) : std::nullopt;
}

auto from_pose(MaybeNumbers (*get)(const PiecePose&)) {
    return [get](const Level& level, const PieceId& piece) { return get(piece_pose(level, piece)); };
}

auto into_pose(void (*set)(PiecePose&, const Vec3&)) {
    return [set](Level& level, const PieceId& piece, const Vec3& numbers) {
        PiecePose pose = piece_pose(level, piece);
        set(pose, numbers);
        set_piece_pose(level, piece, pose);
    };
}

auto from_solid(MaybeNumbers (*get)(const Solid&)) {
    return [get](const Level& level, const PieceId& piece) {
        return piece.kind == PieceId::Kind::solid ? get(level.solids[piece.index]) : std::nullopt;
    };
}

auto into_solid(void (*set)(Solid&, const Vec3&)) {
    return [set](Level& level, const PieceId& piece, const Vec3& numbers) { set(level.solids[piece.index], numbers); };
}

/// A piece that is made taller keeps its base where it is.
void resize_on_base(PiecePose& pose, const Vec3& size) {
    pose.center += pose.placement().axes[1] * ((size.y - pose.size.y) / 2);
    pose.size = size;
}

std::vector<PieceNumbers> pose_numbers() {
    return {
        {"center", "Position", "m", "Of its centre, in metres along X, Y and Z.", 3, -furthest_typed, furthest_typed,
         0.25, 3, from_pose([](const PiecePose& pose) { return MaybeNumbers(pose.center); }),
         into_pose([](PiecePose& pose, const Vec3& v) { pose.center = v; })},
        {"size", "Size", "m", "Width, height and depth, in metres. Its base stays where it is.", 3, thinnest_piece,
         furthest_typed, 0.25, 3,
         from_pose([](const PiecePose& pose) { return only_if(!pose.round && pose.size != Vec3(0), pose.size); }),
         into_pose(resize_on_base)},
        {"radius", "Radius", "m", "In metres.", 1, thinnest_piece, furthest_typed, 0.25, 3,
         from_pose([](const PiecePose& pose) { return only_if(pose.round, pose.size / 2.0); }),
         into_pose([](PiecePose& pose, const Vec3& v) { pose.size.x = pose.size.z = 2 * v.x; })},
        {"height", "Height", "m", "In metres. Its base stays where it is.", 1, thinnest_piece, furthest_typed, 0.25, 3,
         from_pose([](const PiecePose& pose) { return only_if(pose.round, Vec3(pose.size.y)); }),
         into_pose([](PiecePose& pose, const Vec3& v) {
             resize_on_base(pose, {pose.size.x, v.x, pose.size.z});
         })},
        {"rotation", "Rotation", "°", "In degrees about X, Y and Z.", 3, -360, 360, 15, 2,
         from_pose([](const PiecePose& pose) { return only_if(pose.tilts, pose.rotation); }),
         into_pose([](PiecePose& pose, const Vec3& v) { pose.rotation = v; })},
        {"yaw", "Facing", "°", "In degrees to the left of -Z.", 1, -360, 360, 15, 2,
         from_pose([](const PiecePose& pose) { return only_if(!pose.tilts, Vec3(pose.rotation.y)); }),
         into_pose([](PiecePose& pose, const Vec3& v) { pose.rotation.y = v.x; })},
    };
}

std::vector<PieceNumbers> kind_numbers() {
    return {
        {"slope", "Slope", "°", "In degrees. Typing one changes the height.", 1, 1, 89, 5, 2,
         from_solid([](const Solid& solid) {
             return only_if(solid.shape == Shape::ramp, Vec3(degrees(std::atan2(solid.size.y, solid.size.z))));
         }),
         into_pose([](PiecePose& pose, const Vec3& v) {
             const double rise = std::clamp(pose.size.z * std::tan(radians(v.x)), thinnest_piece, furthest_typed);
             resize_on_base(pose, {pose.size.x, rise, pose.size.z});
         })},
        {"steps", "Steps", "", "How many steps share the height.", 1, 1, 1000, 1, 0,
         from_solid([](const Solid& solid) { return only_if(solid.shape == Shape::stairs, Vec3(solid.steps)); }),
         into_solid([](Solid& solid, const Vec3& v) { solid.steps = static_cast<int>(v.x); })},
        {"scale", "Unit scale", "m", "Metres for each of the model's units: 0.01 for centimetres, 0.0254 for inches.",
         1, 1e-4, 1e4, 0.1, 4,
         from_solid([](const Solid& solid) { return only_if(solid.shape == Shape::mesh, Vec3(solid.scale)); }),
         [](Level& level, const PieceId& piece, const Vec3& v) { set_mesh_scale(level, piece.index, v.x); }},
        {"mass", "Mass", "kg", "In kilograms.", 1, 0.01, furthest_typed, 1, 2,
         [](const Level& level, const PieceId& piece) {
             return piece.kind == PieceId::Kind::prop ? MaybeNumbers(Vec3(level.props[piece.index].mass))
                                                      : std::nullopt;
         },
         [](Level& level, const PieceId& piece, const Vec3& v) { level.props[piece.index].mass = v.x; }},
        {"launch", "Launch", "m/s", "The velocity that it gives on entering, along the world's X, Y and Z.", 3, -1000,
         1000, 1, 3,
         [](const Level& level, const PieceId& piece) {
             const Volume* volume = piece.kind == PieceId::Kind::volume ? &level.volumes[piece.index] : nullptr;
             return volume ? only_if(volume->kind == VolumeKind::pad, volume->launch) : std::nullopt;
         },
         [](Level& level, const PieceId& piece, const Vec3& v) { level.volumes[piece.index].launch = v; }},
        {"travel", "Travel", "m", "How far it moves and comes back, in metres along X, Y and Z.", 3, -furthest_typed,
         furthest_typed, 0.25, 3, from_solid([](const Solid& solid) { return MaybeNumbers(solid.motion.offset); }),
         into_solid([](Solid& solid, const Vec3& v) { solid.motion.offset = v; })},
        {"period", "Period", "s", "Seconds to travel there and back.", 1, 0.1, furthest_typed, 0.5, 2,
         from_solid(
             [](const Solid& solid) { return only_if(solid.motion.offset != Vec3(0), Vec3(solid.motion.period)); }),
         into_solid([](Solid& solid, const Vec3& v) { solid.motion.period = v.x; })},
        {"spin", "Spin", "°/s", "Degrees a second about Y.", 1, -3600, 3600, 15, 2,
         from_solid([](const Solid& solid) { return MaybeNumbers(Vec3(solid.motion.spin)); }),
         into_solid([](Solid& solid, const Vec3& v) { solid.motion.spin = v.x; })},
    };
}

} // namespace

const std::vector<PieceNumbers>& piece_numbers() {
    static const std::vector<PieceNumbers> all = [] {
        std::vector<PieceNumbers> rows = pose_numbers();
        std::ranges::move(kind_numbers(), std::back_inserter(rows));
        return rows;
    }();
    return all;
}

} // namespace feelbench
