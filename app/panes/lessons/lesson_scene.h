#pragma once

#include "app/document/view_options.h"
#include "core/lessons/lesson.h"

#include <QObject>

namespace feelbench {

class Document;
class LessonFigure;
class Playback;

/// Lends the document, the playback and the view to a lesson, and gives them back as they were.
class LessonScene : public QObject {
    Q_OBJECT
public:
    LessonScene(Document& document, Playback& playback, ViewOptions& view, QObject* parent = nullptr);

    Document& document() const { return document_; }
    Playback& playback() const { return playback_; }
    LessonFigure& figure() const { return *figure_; }

    /// Sets the scene of one of the lesson's steps, and waits with no take.
    void show(const std::shared_ptr<const Lesson>& lesson, const LessonStep& step, const Preset& preset);
    /// Stands still at `time` for a prediction. The take ends there, so that no trail gives the result away.
    void hold_still(double time);
    /// Plays the lesson's input from its start, on a loop, in place of any that the user has recorded.
    void replay();
    /// Plays one of the step's measured runs, with that run's settings for as long as it lasts.
    void watch(const Scenario& scenario);
    /// The open preset, without the settings that watch() made.
    Preset own_preset() const;
    void leave();

signals:
    /// Something else has brought the user's work back.
    void taken_over();

private:
    void open(const Preset& preset, const Scenario& scenario);
    void set_view(const StepView& view);
    void restore_view();

    Document& document_;
    Playback& playback_;
    ViewOptions& view_;
    LessonFigure* figure_;
    bool still_ = false;
    std::optional<ViewSettings> users_view_;
    const LessonStep* step_ = nullptr;
    Scenario playing_;
    Settings displaced_; ///< the values that `playing_`'s settings replaced
};

} // namespace feelbench
