#include "core/levels/scenery/volume_mesh.h"

namespace feelbench {
namespace {

glm::vec4 hue_of(VolumeKind kind, double opacity = 1) {
    return hex_color(volume_hues.at(static_cast<std::size_t>(kind)), static_cast<float>(opacity));
}

/// Puts boxes into a mesh, in one frame.
struct Fitter {
    LevelMesh& mesh;
    Placement frame;

    void box(const Vec3& center, const Vec3& size, const glm::vec4& color) const {
        mesh.add({.size = size}, {frame.axes, frame.to_world(center)}, color, true);
    }
};

double glass_opacity(VolumeKind kind, bool is_top_face, bool is_high) {
    switch (kind) {
    case VolumeKind::water:
        return is_top_face ? 0.5 : 0.28;
    case VolumeKind::zone:
        return is_high ? 0 : 0.1;
    default:
        return is_high ? 0 : 0.3;
    }
}

/// The plane of a ladder's rungs: a frame whose Z points out of the wall, and the width along it.
std::pair<Placement, double> ladder_plane(const Volume& volume, const World& world) {
    constexpr double reach = 0.5;
    constexpr double stand_off = 0.06;
    const Placement own = volume.placement();
    const auto turned = [&](int quarters) { return own.axes * rotation_matrix({0, 90.0 * quarters, 0}); };
    const auto depth = [&](int quarters) { return quarters % 2 == 0 ? volume.size.z : volume.size.x; };
    // Its broad side is tried first.
    const int broad = volume.size.z <= volume.size.x ? 0 : 1;
    for (const int quarters : {broad, broad + 2, broad + 1, broad + 3}) {
        const glm::dmat3 axes = turned(quarters);
        const Vec3 out = axes[2] * (depth(quarters) / 2);
        if (const auto hit = world.cast(volume.center + out, volume.center - out - axes[2] * reach, 0, 0);
            hit && glm::dot(hit->normal, axes[2]) > 0.9)
            return {{axes, hit->point + axes[2] * stand_off}, depth(quarters + 1)};
    }
    return {{turned(broad), volume.center}, depth(broad + 1)};
}

void fit_ladder(const Volume& volume, const World& world, LevelMesh& mesh) {
    constexpr double most_rungs = 100;
    constexpr double most_bays = 12;
    const auto [frame, width] = ladder_plane(volume, world);
    const Fitter fit{mesh, frame};
    const glm::vec4 color = hue_of(VolumeKind::ladder);
    const double height = volume.size.y;
    const double span = std::max(width - 0.2, width / 2);
    const auto bays = static_cast<int>(std::clamp(span / 0.8, 1.0, most_bays));
    for (int rail = 0; rail <= bays; ++rail)
        fit.box({span * (static_cast<double>(rail) / bays - 0.5), 0, 0}, {0.07, height, 0.09}, color);
    const auto rungs = static_cast<int>(std::clamp(height / 0.3, 1.0, most_rungs));
    for (int rung = 0; rung < rungs; ++rung)
        fit.box({0, height * ((rung + 0.5) / rungs - 0.5), 0}, {span, 0.05, 0.05}, color * 1.15F);
}

/// How far up its own Y a volume's foot is: at its bottom, unless that is sunk in the ground.
double foot_of(const Volume& volume, const World& world) {
    const Placement own = volume.placement();
    const Vec3 half_height = up * (volume.size.y / 2);
    const auto hit = world.cast(own.to_world(half_height), own.to_world(-half_height), 0, 0);
    return hit ? own.to_local(hit->point).y : -half_height.y;
}

void fit_pad(const Volume& volume, double foot, const Fitter& fit) {
    const Vec3 plate{volume.size.x, 0.04, volume.size.z};
    fit.box(up * (foot + 0.02), plate, hex_color(0x3a3f4b));
    fit.box(up * (foot + 0.04), plate * Vec3(0.8, 1, 0.8), hue_of(VolumeKind::pad));
}

void fit_flag(double foot, const Fitter& fit) {
    constexpr double pole = 2.4;
    constexpr double square = 0.2;
    fit.box(up * (foot + pole / 2), {0.06, pole, 0.06}, hue_of(VolumeKind::goal));
    // Turned half way, so that it is not edge on from any axis.
    const Fitter cloth{fit.mesh, {fit.frame.axes * rotation_matrix({0, 35, 0}), fit.frame.origin}};
    for (int row = 0; row < 3; ++row)
        for (int column = 0; column < 4; ++column)
            cloth.box({0.03 + (column + 0.5) * square, foot + pole - (row + 0.5) * square, 0}, {square, square, 0.02},
                      hex_color((row + column) % 2 == 0 ? 0xffffff : 0x20242c));
}

} // namespace

void add_volume_glass(const Volume& volume, const Vec3& origin, std::vector<VolumeVertex>& triangles) {
    if (volume.kind == VolumeKind::ladder)
        return;
    const Placement placement = volume.placement();
    for (const SolidFace& face : faces_of({.size = volume.size}, placement)) {
        const double facing = glm::dot(face.normal, placement.axes[1]);
        for (const int corner : {0, 1, 2, 0, 2, 3}) {
            const Vec3 local = placement.to_local(face.points[corner]);
            const double opacity = glass_opacity(volume.kind, facing > 0.5, local.y > 0);
            const bool ripples = volume.kind == VolumeKind::water && facing > 0.5;
            triangles.push_back(
                {face.points[corner] - origin, hue_of(volume.kind, opacity), Vec3(local.x, local.z, ripples ? 1 : 0)});
        }
    }
}

void add_volume_fittings(const Volume& volume, const World& world, LevelMesh& mesh) {
    if (volume.kind == VolumeKind::ladder)
        fit_ladder(volume, world, mesh);
    else if (volume.kind == VolumeKind::pad)
        fit_pad(volume, foot_of(volume, world), {mesh, volume.placement()});
    else if (volume.kind == VolumeKind::goal)
        fit_flag(foot_of(volume, world), {mesh, volume.placement()});
}

} // namespace feelbench
