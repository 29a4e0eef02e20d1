#include "app/viewport/scene/volumes.h"

#include "app/document/qt_text.h"

namespace feelbench {
namespace {

/// As for any velocity, a pad's arrow is as long as the way covered in this time.
constexpr double launch_arrow_seconds = 0.4;
/// So that its head is in the view of a character who runs up to it.
constexpr double longest_arrow_in_play = 2.5;

} // namespace

QColor volume_color(VolumeKind kind) {
    return volume_hues.at(static_cast<std::size_t>(kind));
}

void sketch_volumes(const Level& level, const Shot& shot, bool named, ViewSketch& sketch) {
    const double reach = 36 + glm::distance(shot.lens.eye, shot.player.feet) * 1.5;
    for (const Volume& volume : level.volumes) {
        // Lines show through walls, so in play only those nearby are drawn.
        const double distance = glm::distance(volume.center, shot.lens.eye) - glm::length(volume.size) / 2;
        const double nearness = shot.editing ? 1 : std::min((reach - distance) / 6, 1.0);
        if (nearness <= 0)
            continue;
        const QColor color = faded(volume_color(volume.kind), nearness);
        if (shot.editing || volume.kind == VolumeKind::zone)
            sketch.box(volume.placement(), volume.size, {color, 1.5, true});
        if (const Vec3 way = volume.launch * launch_arrow_seconds; volume.kind == VolumeKind::pad)
            sketch.arrow(volume.center, volume.center + (shot.editing ? way : clamp_length(way, longest_arrow_in_play)),
                         {color, 3.5});
        if (named && !volume.name.empty() && (shot.editing || volume.kind == VolumeKind::zone))
            sketch.label(
                {volume.placement().to_world(up * (volume.size.y / 2)), qt_text(volume.name), nearness, false});
    }
}

} // namespace feelbench
