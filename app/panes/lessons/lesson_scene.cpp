#include "app/panes/lessons/lesson_scene.h"

#include "app/document/document.h"
#include "app/panes/lessons/lesson_figure.h"
#include "app/playback/playback.h"
#include "core/lessons/scenario.h"

namespace feelbench {

LessonScene::LessonScene(Document& document, Playback& playback, ViewOptions& view, QObject* parent)
    : QObject(parent), document_(document), playback_(playback), view_(view),
      figure_(new LessonFigure(document, playback, this)) {
    connect(&document, &Document::set_aside_changed, this, [this](bool aside) {
        if (!aside && users_view_) {
            restore_view();
            emit taken_over();
        }
    });
    // A goal's run may have switched the student's rule off, and what they type must be seen to act.
    connect(
        &document, &Document::preset_changed, this,
        [this](const QString& key) {
            if (step_ && key.endsWith("formula") && !displaced_.empty())
                watch({.level = step_->scenario.level, .tape = step_->scenario.tape, .agent = step_->scenario.agent});
        },
        Qt::QueuedConnection);
}

void LessonScene::show(const std::shared_ptr<const Lesson>& lesson, const LessonStep& step, const Preset& preset) {
    if (!users_view_)
        users_view_ = view_.settings();
    document_.set_aside();
    step_ = &step;
    still_ = false;
    displaced_.clear();
    figure_->show(lesson, step);
    open(preset, {.level = step.scenario.level, .tape = step.scenario.tape, .agent = step.scenario.agent});
    set_view(step.view);
}

void LessonScene::set_view(const StepView& view) {
    ViewSettings settings = view_.settings();
    settings.camera = view_camera_named(view.camera).value_or(ViewCamera::game);
    settings.span = view.span;
    settings.follow_agent = !document_.preset().agents.empty();
    settings.focus = view.focus;
    settings.player = view.player;
    settings.letterbox = true;
    settings.for_figure = !step_->figure.empty();
    settings.shown = {view.overlays.begin(), view.overlays.end()};
    settings.shown.insert({"legend", "labels"});
    // A rule that the student is not shown is only the scene's machinery.
    const auto is_rule = [](const LessonControl& control) { return control.key.ends_with("formula"); };
    if (!still_)
        settings.shown.insert("ghost");
    if (!still_ && std::ranges::any_of(step_->controls, is_rule))
        settings.shown.insert("rules");
    view_.set(settings);
}

void LessonScene::hold_still(double time) {
    still_ = true;
    figure_->set_answered(false);
    set_view(step_->still_view);
    Tape so_far = *playing_.tape;
    const Input last = so_far.input_at(time);
    std::erase_if(so_far.rows, [&](const Tape::Row& row) { return row.time >= time; });
    so_far.rows.push_back({time, last});
    playback_.set_take(std::move(so_far));
    playback_.seek(time);
}

void LessonScene::open(const Preset& preset, const Scenario& scenario) {
    playing_ = scenario;
    document_.open(preset, *scenario.level);
    document_.set_reference(step_->ghost);
    playback_.set_take({});
    document_.select_agent(preset.agents.empty() ? -1 : scenario.agent);
    playback_.set_speed(step_->view.speed);
}

void LessonScene::replay() {
    if (std::exchange(still_, false))
        set_view(step_->view);
    figure_->set_answered(true);
    playback_.set_take(*playing_.tape);
    playback_.set_loop(LoopRange{0, playing_.tape->duration()});
    playback_.play();
}

void LessonScene::watch(const Scenario& scenario) {
    const Preset own = own_preset();
    Settings displaced;
    for (const auto& [key, value] : scenario.settings)
        displaced.emplace_back(key, get_value(own, key));
    const Preset watched = preset_for(own, scenario);
    displaced_ = std::move(displaced);
    open(watched, scenario);
    replay();
    // Another input need not happen where the step's camera looks.
    StepView view = step_->view;
    if (scenario.tape != step_->scenario.tape || scenario.level != step_->scenario.level)
        view.focus.reset();
    set_view(view);
}

Preset LessonScene::own_preset() const {
    Preset preset = document_.preset();
    // A value that the user has set since then is theirs.
    for (std::size_t index = 0; index < displaced_.size(); ++index)
        if (const Param* row = document_.row(displaced_[index].first);
            row && row->get() == playing_.settings[index].second)
            set_value(preset, row->key, displaced_[index].second);
    return preset;
}

void LessonScene::leave() {
    if (!users_view_)
        return;
    restore_view();
    document_.bring_back();
}

void LessonScene::restore_view() {
    view_.set(*std::exchange(users_view_, std::nullopt));
    step_ = nullptr;
    figure_->clear();
}

} // namespace feelbench
