#include "app/viewport/render/model_stage.h"

#include "app/document/document.h"
#include "app/document/job.h"
#include "app/document/qt_text.h"
#include "app/viewport/render/model_drawing.h"
#include "app/viewport/render/render_window.h"
#include "app/viewport/scene/scene_colors.h"
#include "core/animation/load_figure.h"
#include "core/assets/collision_mesh.h"
#include "core/levels/scenery/creases.h"

#include <glm/gtc/matrix_transform.hpp>

#include <map>

namespace feelbench {
namespace {

constexpr std::size_t most_mannequins = 48;
/// How many times as tall as its radius a person is, with the arms.
constexpr double mannequin_radii = 5.6;

struct PreparedModel {
    std::shared_ptr<const AnimatedModel> animated; ///< null for a level's mesh
    ModelBuffers buffers;
};

PreparedModel prepared_character(const ModelParams& params, const Path& folder, JobControl& control) {
    const auto animated = load_animated_model(params, folder, [&](double done) { return control.report(done); });
    return {animated, ModelBuffers::skinned(*animated->model)};
}

AnimationState animation_between(const Moment& moment) {
    return between(moment.previous.animation, moment.current.animation, moment.blend,
                   moment.current.time - moment.previous.time);
}

bool wears_mannequin(const AgentGroup& group) {
    return group.look == AgentLook::mannequin;
}

} // namespace

struct ModelStage::Private {
    RenderWindow& window;
    Document& document;
    ModelEffects effects{window.root()};
    std::unique_ptr<Slot> player;
    std::unique_ptr<Slot> ghost;
    std::unique_ptr<Slot> agents;
    std::map<Path, std::unique_ptr<Slot>> meshes;
    std::shared_ptr<const Model> player_model; ///< the one that `player` has or is preparing
    ModelParams ghost_model;
    std::size_t mannequins_shown = 0;
};

/// A place for one model, which keeps the old one until the new one is ready.
class ModelStage::Slot {
public:
    explicit Slot(Private& stage) : stage_(stage) {
        connect(&job, &Job::failed, &job, [this](const QString& message) { warn(message.toStdString()); });
    }

    /// `name` is put before the warnings.
    void prepare(const std::string& name, std::function<PreparedModel(JobControl&)> work) {
        job.start(std::move(work), [this, name](PreparedModel prepared) {
            animated = std::move(prepared.animated);
            drawing = std::make_unique<ModelDrawing>(stage_.window.root(), stage_.effects, prepared.buffers);
            for (const std::string& warning : prepared.buffers.warnings)
                warn(warning.starts_with(name) ? warning : fmt::format("{}: {}", name, warning));
            stage_.window.redraw();
        });
    }

    void show(const FigureFit& fit, const AnimationState& state, const BodyPose& body_pose, const Vec3& origin,
              ModelCopy copy) const {
        const Figure figure(animated, fit);
        const std::vector<glm::mat4> palette = joint_palette(figure.model(), figure.pose(state));
        copy.placement =
            glm::translate(glm::mat4(1), glm::vec3(body_pose.feet - origin)) * figure.placement(state, body_pose.yaw);
        copy.palette = palette;
        drawing->add(copy);
    }

    std::shared_ptr<const AnimatedModel> animated;
    std::unique_ptr<ModelDrawing> drawing;
    Job job;

private:
    void warn(const std::string& text) const { stage_.document.notify(qt_text(text), Document::Severity::warning); }

    Private& stage_;
};

ModelStage::ModelStage(RenderWindow& window, Document& document) : d_(new Private{window, document}) {
    const auto follow = [&](auto signal, void (ModelStage::*update)()) {
        connect(&document, signal, this, update);
        (this->*update)();
    };
    follow(&Document::figure_changed, &ModelStage::follow_player);
    follow(&Document::pinned_changed, &ModelStage::follow_ghost);
    follow(&Document::preset_changed, &ModelStage::follow_ghost);
    follow(&Document::preset_changed, &ModelStage::follow_agents);
    follow(&Document::level_changed, &ModelStage::follow_level);
}

ModelStage::~ModelStage() = default;

void ModelStage::follow_player() {
    const std::shared_ptr<const Figure>& figure = d_->document.figure();
    const std::shared_ptr<const Model> model = figure ? figure->animated().model : nullptr;
    d_->window.redraw();
    if (std::exchange(d_->player_model, model) == model)
        return;
    if (!model)
        return d_->player.reset();
    if (!d_->player)
        d_->player = std::make_unique<Slot>(*d_);
    d_->player->prepare(d_->document.preset().model.file, [animated = figure->shared_animated()](JobControl&) {
        return PreparedModel{animated, ModelBuffers::skinned(*animated->model)};
    });
}

void ModelStage::follow_ghost() {
    const std::optional<Preset>& pinned = d_->document.ghost();
    if (!pinned || pinned->model.file.empty())
        return d_->ghost.reset();
    if (same_model_and_clips(std::exchange(d_->ghost_model, pinned->model), pinned->model) && d_->ghost)
        return;
    d_->ghost = std::make_unique<Slot>(*d_);
    d_->ghost->prepare(pinned->model.file, [params = pinned->model, folder = pinned->folder](JobControl& control) {
        return prepared_character(params, folder, control);
    });
}

void ModelStage::follow_agents() {
    if (d_->agents || std::ranges::none_of(d_->document.preset().agents, wears_mannequin))
        return;
    d_->agents = std::make_unique<Slot>(*d_);
    d_->agents->prepare(ModelParams{}.file, [](JobControl& control) { return prepared_character({}, {}, control); });
}

void ModelStage::follow_level() {
    const Level& level = d_->document.level();
    std::map<Path, std::unique_ptr<Slot>> meshes;
    for (const Solid& solid : level.solids) {
        if (solid.shape != Shape::mesh)
            continue;
        const Path file = level.mesh_file(solid);
        meshes.insert(d_->meshes.extract(file));
        if (meshes.contains(file))
            continue;
        meshes[file] = std::make_unique<Slot>(*d_);
        const bool is_whole_level = level.solids.size() == 1 && solid.scale == 1;
        meshes[file]->prepare(to_text(file), [file, is_whole_level](JobControl& control) {
            const auto model = load_model(file, [&](double done) { return control.report(done); });
            const World shape({.solids = {{.shape = Shape::mesh, .file = to_text(std::filesystem::absolute(file))}}});
            const auto creased = creased_meshes(*model, shape, [&] { return !control.cancelled(); });
            PreparedModel prepared{nullptr, ModelBuffers::still(*model, creased)};
            std::ranges::copy(model->warnings, std::back_inserter(prepared.buffers.warnings));
            if (const auto hint = is_whole_level ? level_unit_hint(file) : std::nullopt)
                prepared.buffers.warnings.push_back(*hint);
            return prepared;
        });
    }
    d_->meshes = std::move(meshes);
}

void ModelStage::show_level(const Shot& shot) {
    const Level& level = d_->document.level();
    for (const Solid& solid : level.solids) {
        const auto slot = solid.shape == Shape::mesh ? d_->meshes.find(level.mesh_file(solid)) : d_->meshes.end();
        if (slot == d_->meshes.end() || !slot->second->drawing)
            continue;
        const Placement placement = solid.placement(shot.time);
        glm::mat4 matrix(glm::mat3(placement.axes * solid.scale));
        matrix[3] = glm::vec4(placement.origin - shot.origin, 1);
        const glm::vec4 tint = solid.color.empty() ? glm::vec4(0) : rgba(QColor::fromString(solid.color.c_str()));
        slot->second->drawing->add({.placement = matrix, .tint = tint});
    }
}

bool ModelStage::show_player(const Shot& shot, const Moment& moment) {
    if (!d_->player || !d_->player->drawing)
        return false;
    const Figure& figure = *d_->document.figure();
    // Other clips for the same model need nothing new on the GPU.
    if (d_->player->animated->model == figure.animated().model)
        d_->player->animated = figure.shared_animated();
    d_->player->show(figure.fit(), animation_between(moment), shot.player, shot.origin,
                     {.opacity = static_cast<float>(shot.player_opacity)});
    return true;
}

bool ModelStage::show_ghost(const Shot& shot, const Moment& moment, const QColor& color) {
    if (!d_->ghost || !d_->ghost->drawing)
        return false;
    const Preset& pinned = *d_->document.ghost();
    d_->ghost->show(fit_to(pinned.character.body, pinned.model), animation_between(moment), interpolated_player(moment),
                    shot.origin, {.tint = {glm::vec3(rgba(color)), 1}, .opacity = color.alphaF()});
    return true;
}

bool ModelStage::show_group(const Shot& shot, const Moment& moment, std::size_t group, std::size_t first,
                            const QColor& color) {
    const Preset& preset = d_->document.preset();
    const Crowd& crowd = moment.current.crowd;
    const std::size_t count = crowd.groups[group].size;
    if (!wears_mannequin(preset.agents[group]) || !d_->agents || !d_->agents->drawing ||
        d_->mannequins_shown + count > most_mannequins)
        return false;
    d_->mannequins_shown += count;
    const BodyParams& body = preset.character.body;
    const bool has_body = preset.agents[group].mover == AgentMover::character;
    const FigureFit fit{has_body ? body.capsule_height(false) : preset.agents[group].radius * mannequin_radii};
    const double late = (1 - moment.blend) * (moment.current.time - moment.previous.time);
    for (std::size_t index = first; index < first + count; ++index) {
        const Agent& agent = crowd.agents[index];
        const double speed = glm::length(flat(agent.velocity));
        // Each starts at its own point of the cycle, so that they do not march.
        const double start = 0.61 * static_cast<double>(index);
        d_->agents->show(fit, walking_state({}, speed, start + agent.travelled - speed * late, start + shot.time),
                         interpolated_agent(moment, index), shot.origin, {.tint = rgba(color), .tints_grey = false});
    }
    return true;
}

std::vector<ModelStage::Slot*> ModelStage::slots_in_use() const {
    std::vector<Slot*> all{d_->player.get(), d_->ghost.get(), d_->agents.get()};
    for (const auto& [file, slot] : d_->meshes)
        all.push_back(slot.get());
    std::erase(all, nullptr);
    return all;
}

void ModelStage::finish_frame() {
    d_->mannequins_shown = 0;
    for (const Slot* slot : slots_in_use())
        if (slot->drawing)
            slot->drawing->finish_frame();
}

void ModelStage::settle() {
    for (Slot* slot : slots_in_use())
        slot->job.wait();
}

} // namespace feelbench
