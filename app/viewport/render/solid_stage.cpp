#include "app/viewport/render/solid_stage.h"

#include "app/document/document.h"
#include "app/viewport/render/material.h"
#include "app/viewport/scene/interpolation.h"
#include "app/widgets/theme.h"
#include "core/levels/scenery/volume_mesh.h"

#include <Qt3DCore/QEntity>
#include <Qt3DRender/QMaterial>

namespace feelbench {
namespace {

constexpr std::size_t solids_in_a_group = 500;

VertexLayout surface_layout() {
    return {{"position", 3}, {"normal", 3}, {"color", 3}, {"metres", 2}, {"edges", 4}};
}

/// In the level's order, since of two flush faces the later one shows. So deleting a solid remakes the groups after it.
std::vector<std::vector<Solid>> grouped_still_solids(const Level& level) {
    std::vector<std::vector<Solid>> groups(1 + level.solids.size() / solids_in_a_group);
    for (std::size_t index = 0; index < level.solids.size(); ++index)
        if (!level.solids[index].moves())
            groups[index / solids_in_a_group].push_back(level.solids[index]);
    return groups;
}

} // namespace

SolidStage::Group::Group(const SolidStage& stage)
    : material(new Qt3DRender::QMaterial(stage.root_)), surfaces(stage.root_, material, surface_layout()),
      insides(stage.root_, stage.inside_, surface_layout()), shadows(stage.root_, stage.shadow_, {{"position", 3}}) {}

void SolidStage::Group::show(const LevelMesh& mesh, bool cut) {
    occluders = Occluders(mesh.surfaces());
    surfaces.set_vertices(mesh.surfaces());
    insides.set_vertices(cut ? mesh.surfaces() : std::vector<SurfaceVertex>());
    shadows.set_vertices(mesh.shadows());
}

SolidStage::SolidStage(Qt3DCore::QEntity* root, const Document& document)
    : root_(root), document_(document),
      whole_(make_material(root, "surface", Pass::solid, Cull::back, "WHOLE")->effect()),
      with_holes_(make_material(root, "surface", Pass::solid)->effect()),
      inside_(make_material(root, "surface", Pass::solid, Cull::front)),
      shadow_(make_material(root, "shadow", Pass::shadow)), still_{Group(*this)}, moving_(*this),
      volumes_(root, make_material(root, "volume", Pass::glass, Cull::none),
               {{"position", 3}, {"color", 4}, {"ripple", 3}}) {}

void SolidStage::show(const Shot& shot, const Moment& moment, float cleared_radius) {
    const bool cut = shot.lens.is_elevation();
    const bool dark = theme().dark();
    if (std::exchange(is_stale_, false) || shot.origin != setting_.origin || cut != setting_.cut ||
        dark != setting_.dark)
        show_still_solids({shot.origin, cut, dark, LevelMesh::floors_of(document_.level())});
    show_moving_solids(shot, moment);
    for (const Group& group : still_)
        choose_shader(group, shot, cleared_radius);
    choose_shader(moving_, shot, cleared_radius);
}

void SolidStage::show_still_solids(Setting setting) {
    const bool same_setting = setting == setting_;
    setting_ = std::move(setting);
    const SceneColors colors = scene_colors(setting_.dark);
    std::vector<std::vector<Solid>> groups = grouped_still_solids(document_.level());
    while (still_.size() < groups.size())
        still_.emplace_back(*this);
    groups.resize(still_.size());
    for (std::size_t index = 0; index < groups.size(); ++index) {
        Group& group = still_[index];
        const bool has_volumes = index == 0;
        if (same_setting && !has_volumes && group.solids == groups[index])
            continue;
        group.solids = std::move(groups[index]);
        LevelMesh mesh(setting_.origin, setting_.floors);
        mesh.reserve(group.solids.size());
        for (const Solid& solid : group.solids)
            mesh.add(solid, solid.placement(0), solid_color(solid, colors), false);
        if (has_volumes)
            show_volumes(mesh);
        group.show(mesh, setting_.cut);
    }
}

void SolidStage::show_volumes(LevelMesh& fittings) {
    std::vector<VolumeVertex> glass;
    for (const Volume& volume : document_.level().volumes) {
        add_volume_fittings(volume, *document_.world(), fittings);
        add_volume_glass(volume, setting_.origin, glass);
    }
    volumes_.set_vertices(glass);
}

void SolidStage::show_moving_solids(const Shot& shot, const Moment& moment) {
    const Level& level = document_.level();
    const SceneColors colors = scene_colors(setting_.dark);
    LevelMesh mesh(setting_.origin, setting_.floors);
    for (const Solid& solid : level.solids)
        if (solid.moves())
            mesh.add(solid, solid.placement(shot.time), solid_color(solid, colors), true);
    for (std::size_t index = 0; index < level.props.size(); ++index) {
        const Prop& prop = level.props[index];
        const bool simulated = !shot.editing && index < moment.current.props.size();
        mesh.add({.size = prop.size},
                 simulated ? interpolated_prop(moment, index) : Placement{rotation_matrix(prop.rotation), prop.center},
                 colors.prop, true);
    }
    moving_.show(mesh, setting_.cut);
}

void SolidStage::choose_shader(const Group& group, const Shot& shot, float cleared_radius) const {
    const auto needs_holes = [&](const Picture& picture) {
        return picture.seen_through_to &&
               group.occluders.may_hide(picture.lens.eye - shot.origin, *picture.seen_through_to - shot.origin,
                                        cleared_radius);
    };
    group.material->setEffect(std::ranges::any_of(shot.pictures, needs_holes) ? with_holes_ : whole_);
}

} // namespace feelbench
