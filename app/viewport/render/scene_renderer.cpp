#include "app/viewport/render/scene_renderer.h"

#include "app/document/document.h"
#include "app/viewport/render/material.h"
#include "app/viewport/render/render_window.h"
#include "app/widgets/theme.h"

#include <QMatrix4x4>
#include <Qt3DCore/QEntity>
#include <glm/gtc/type_ptr.hpp>

namespace feelbench {
namespace {

// Past these, agents are too small on screen for the detail to show, and too many for a CPU to draw it.
constexpr std::size_t most_detailed_agents = 2000;
constexpr std::size_t most_shadowed_agents = 1000;

VertexLayout placeholder_layout() {
    return {{"feet", 4}, {"build", 2}, {"color", 4}};
}

Batch placeholder_batch(Qt3DCore::QEntity* root, Pass pass) {
    return {root,
            make_material(root, "placeholder", pass),
            {{"position", 3}, {"normal", 3}, {"part", 2}},
            placeholder_layout()};
}

Placeholder placeholder_at(const BodyPose& body_pose, const Vec3& origin, double radius, double height,
                           const glm::vec4& color) {
    return {body_pose.feet - origin, static_cast<float>(radians(body_pose.yaw)), static_cast<float>(radius),
            static_cast<float>(height - 2 * radius), color};
}

/// How much is cleared round a character that is seen through solids.
float cleared_radius_of(const BodyParams& body) {
    return static_cast<float>(0.9 * body.height);
}

QVector3D uniform_of(const glm::vec3& v) {
    return {v.x, v.y, v.z};
}

QMatrix4x4 uniform_of(const glm::dmat4& matrix) {
    return QMatrix4x4(glm::value_ptr(glm::mat4(matrix))).transposed();
}

} // namespace

SceneRenderer::SceneRenderer(RenderWindow& window, Document& document, const Playback& playback)
    : window_(window), document_(document), playback_(playback), solids_(window.root(), document),
      sky_(window.root(), make_material(window.root(), "sky", Pass::decal), {{"corner", 2}}),
      characters_(placeholder_batch(window.root(), Pass::body)),
      agent_capsules_(placeholder_batch(window.root(), Pass::solid)),
      agent_cones_(placeholder_batch(window.root(), Pass::solid)),
      agent_shadows_(window.root(), make_material(window.root(), "blob", Pass::decal, Cull::none), {{"corner", 2}},
                     placeholder_layout()),
      strokes_(window.root(), make_material(window.root(), "stroke", Pass::strokes, Cull::none), {{"corner", 2}},
               {{"start", 3}, {"end", 3}, {"color", 4}, {"style", 3}}),
      chips_(window.root()), models_(window, document) {
    sky_.set_vertices(quad_corners({-1, -1}, {1, 1}));
    characters_.set_vertices(capsule_mesh(24));
    agent_capsules_.set_vertices(capsule_mesh(12));
    agent_shadows_.set_vertices(quad_corners({-1, -1}, {1, 1}));
    strokes_.set_vertices(quad_corners({0, -1}, {1, 1}));
}

void SceneRenderer::show(const Shot& shot, bool with_ghost, const ViewSketch& sketch,
                         const std::vector<PlacedChip>& chips) {
    std::vector<QRectF> areas;
    for (const Picture& picture : shot.pictures) {
        set_uniforms(shot, areas.size());
        areas.emplace_back(picture.corner.x, picture.corner.y, picture.lens.size.x, picture.lens.size.y);
    }
    window_.set_pictures(areas);
    solids_.show(shot, playback_.moment(), cleared_radius_of(document_.preset().character.body));
    show_characters(shot, with_ghost);
    show_agents(shot);
    models_.show_level(shot);
    models_.finish_frame();
    strokes_.set_instances(sketch.strokes());
    chips_.show(chips, window_.size(), window_.devicePixelRatio());
}

void SceneRenderer::set_uniforms(const Shot& shot, std::size_t picture) {
    const auto set = [&](const QString& name, const QVariant& value) { window_.set_uniform(picture, name, value); };
    const Picture& seen = shot.pictures[picture];
    const Lens& lens = seen.lens;
    const BodyParams& body = document_.preset().character.body;
    set("see_through", seen.seen_through_to
                           ? QVector4D(uniform_of(*seen.seen_through_to - shot.origin), cleared_radius_of(body))
                           : QVector4D());
    set("hide_within", static_cast<float>(seen.first_person ? 2 * body.radius : 0));
    // An orthographic view has no horizon, so its sky is all of one colour.
    const Vec2 half = lens.orthographic() ? Vec2(0) : lens.half_extent();
    const Vec3 sky_middle = lens.is_elevation() ? Vec3(0.6, 0.8, 0) : lens.forward();
    const SceneColors colors = scene_colors(theme().dark());
    set("view_projection", uniform_of(lens.view_projection(shot.origin)));
    set("screen_to_direction",
        uniform_of(glm::dmat4(glm::dmat3(lens.right() * half.x, lens.upward() * half.y, sky_middle))));
    set("eye", uniform_of(lens.eye - shot.origin));
    set("flat_forward", uniform_of(lens.orthographic() ? lens.forward() : Vec3(0)));
    set("view_size", QVector2D(QPointF(lens.size.x, lens.size.y)));
    set("sun", uniform_of(sun_direction));
    set("horizon_color", uniform_of(glm::vec3(colors.horizon)));
    set("zenith_color", uniform_of(glm::vec3(colors.zenith)));
    set("grid_color", QVector4D(uniform_of(glm::vec3(colors.grid)), colors.grid.a));
    set("phase", static_cast<float>(std::fmod(shot.time, 2 * pi)));
    set("spawn_height", static_cast<float>(document_.level().spawn.position.y - shot.origin.y));
    set("fog_distance", static_cast<float>(shot.fog_distance));

    // The shadow tightens and pales a little with height, which is how the eye judges a jump.
    const Vec3 ground = shot.ground.value_or(shot.player.feet);
    const double nearness = 1 / (1 + std::max(shot.player.feet.y - ground.y, 0.0) / 2);
    const double radius = body.radius * (1.1 + 0.4 * nearness);
    set("blob", QVector4D(uniform_of(ground - shot.origin), static_cast<float>(radius)));
    set("blob_fade",
        QVector2D(QPointF(shot.player.feet.y - shot.origin.y, shot.player_shadow ? 0.35 + 0.15 * nearness : 0)));
}

void SceneRenderer::show_characters(const Shot& shot, bool with_ghost) {
    std::vector<Placeholder> placeholders;
    const auto add = [&](const Preset& preset, const Moment& moment, const glm::vec4& color) {
        const BodyParams& body = preset.character.body;
        placeholders.push_back(placeholder_at(interpolated_player(moment), shot.origin, body.radius,
                                              body.capsule_height(moment.current.player.crouched), color));
    };
    if (shot.player_opacity > 0 && !models_.show_player(shot, playback_.moment()))
        add(document_.preset(), playback_.moment(),
            {glm::vec3(scene_colors(theme().dark()).player), shot.player_opacity});
    const QColor ghost = faded(theme().colors().ghost, 0.5);
    if (with_ghost && !models_.show_ghost(shot, *playback_.ghost(), ghost))
        add(*document_.ghost(), *playback_.ghost(), rgba(ghost));
    characters_.set_instances(placeholders);
}

void SceneRenderer::show_agents(const Shot& shot) {
    const Moment& moment = playback_.moment();
    const Crowd& crowd = moment.current.crowd;
    const Preset& preset = document_.preset();
    const BodyParams& body = preset.character.body;
    std::vector<Placeholder> cones;
    std::vector<Placeholder> capsules;
    std::vector<Placeholder> shadows;
    cones.reserve(crowd.agents.size());
    std::size_t first = 0;
    for (std::size_t index = 0; index < std::min(crowd.groups.size(), preset.agents.size()); ++index) {
        const AgentGroup& group = preset.agents[index];
        const std::size_t end = first + crowd.groups[index].size;
        const glm::vec4 color = rgba(theme().agent_color(group.color));
        const bool upright = group.mover == AgentMover::character && crowd.agents.size() <= most_detailed_agents;
        const bool worn = models_.show_group(shot, moment, index, first, theme().agent_color(group.color));
        for (std::size_t agent = first; agent < end; ++agent) {
            const Placeholder placeholder =
                placeholder_at(interpolated_agent(moment, agent), shot.origin, upright ? body.radius : group.radius,
                               body.capsule_height(false), color);
            if (!worn)
                (upright ? capsules : cones).push_back(placeholder);
            if (crowd.agents.size() <= most_shadowed_agents && crowd.agents[agent].grounded)
                shadows.push_back(placeholder);
        }
        first = end;
    }
    const int sides = cones.size() > most_detailed_agents ? 3 : 10;
    if (sides != std::exchange(cone_sides_, sides))
        agent_cones_.set_vertices(cone_mesh(sides));
    agent_cones_.set_instances(cones);
    agent_capsules_.set_instances(capsules);
    agent_shadows_.set_instances(shadows);
}

} // namespace feelbench
