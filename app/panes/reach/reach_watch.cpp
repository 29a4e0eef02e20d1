#include "app/panes/reach/reach_watch.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"

#include <QUndoStack>

namespace feelbench {
namespace {

auto with_changes(ReachMap map, const std::shared_ptr<const ReachMap>& before, const JobControl& control) {
    ReachChanges changes = before && !control.cancelled() ? reach_changes(*before, map) : ReachChanges{};
    return std::pair(std::make_shared<const ReachMap>(std::move(map)), std::move(changes));
}

Progress progress_of(JobControl& control) {
    return [&control](double done) { return control.report(done); };
}

} // namespace

ReachWatch::ReachWatch(Document& document, QObject* parent) : QObject(parent), document_(document) {
    edited_.setSingleShot(true);
    paused_.setSingleShot(true);
    paused_.setInterval(250);
    connect(&edited_, &QTimer::timeout, this, &ReachWatch::note_edit);
    connect(&paused_, &QTimer::timeout, this, &ReachWatch::search);
    connect(&document, &Document::preset_changed, this, [this] { edited_.start(); });
    connect(&document, &Document::world_changed, this, [this] { edited_.start(); });
    connect(&document, &Document::opened, this, [this] {
        stop({});
        map_ = whole_ = before_ = nullptr;
        changes_ = {};
        pins_.clear();
        emit changed();
        edited_.start();
    });
    connect(&job_, &Job::failed, this, &ReachWatch::stop);
    const auto notice_cancel = [this] {
        if (stage_ != Stage::idle && !job_.running())
            stop(tr("The search was cancelled."));
    };
    connect(&job_, &Job::running_changed, this, notice_cancel, Qt::QueuedConnection);
}

void ReachWatch::set_active(bool active) {
    if (std::exchange(active_, active) == active)
        return;
    stop({});
    edited_.start();
}

void ReachWatch::search_again() {
    stop({});
    note_edit();
}

void ReachWatch::stop(const QString& trouble) {
    stage_ = Stage::idle;
    paused_.stop();
    job_.cancel();
    trouble_ = trouble;
    emit changed();
}

void ReachWatch::settle() {
    while (edited_.isActive() || paused_.isActive() || job_.running()) {
        if (edited_.isActive())
            note_edit();
        else if (paused_.isActive())
            search();
        job_.wait();
    }
}

bool ReachWatch::describes_document(const std::shared_ptr<const ReachMap>& map) const {
    const Preset& now = document_.preset();
    return map && map->world == document_.world() && map->preset.tick_rate == now.tick_rate &&
           map->preset.character == now.character && map->preset.camera == now.camera &&
           map->preset.rules == now.rules && map->preset.modifiers == now.modifiers;
}

void ReachWatch::note_edit() {
    edited_.stop();
    if (!active_)
        return;
    if (const auto fault = find_divergence(document_.preset()))
        return stop(qt_text(fault->key + ": " + fault->cause));
    trouble_.clear();
    // A drag is one undo step, and is compared with the map from before it began.
    const int step = document_.undo_stack().index();
    if (describes_document(whole_) && map_ == whole_ && (stage_ == Stage::idle || stage_ == Stage::camera)) {
        if (stage_ == Stage::idle && !camera_is_checked_)
            check_camera();
        return;
    }
    if (std::exchange(undo_step_, step) != step)
        before_ = whole_;
    paused_.stop();
    if (stage_ != Stage::recheck) // that one is left to finish, so that results keep coming during a drag
        whole_ ? recheck() : search();
}

void ReachWatch::recheck() {
    const auto work = [known = whole_, before = before_, preset = document_.preset(),
                       world = document_.world()](JobControl& control) {
        std::optional<ReachMap> map = recheck_reach(*known, preset, world, progress_of(control));
        return map ? with_changes(std::move(*map), before, control) : Mapped{};
    };
    stage_ = Stage::recheck;
    job_.start(work, [this](Mapped mapped) {
        stage_ = Stage::idle;
        const bool is_behind = mapped.first && !describes_document(mapped.first);
        if (mapped.first)
            show(std::move(mapped));
        is_behind ? recheck() : paused_.start();
    });
}

void ReachWatch::search() {
    paused_.stop();
    const auto work = [known = whole_, before = before_, preset = document_.preset(),
                       world = document_.world()](JobControl& control) {
        return with_changes(map_reach(preset, world, progress_of(control), known.get()), before, control);
    };
    stage_ = Stage::search;
    job_.start(work, [this](Mapped mapped) {
        whole_ = mapped.first;
        show(std::move(mapped));
        check_camera();
    });
}

void ReachWatch::check_camera() {
    stage_ = Stage::camera;
    job_.start([map = whole_](JobControl& control) { return check_camera_on_routes(*map, progress_of(control)); },
               [this](std::vector<CameraPin> pins) {
                   stage_ = Stage::idle;
                   pins_ = std::move(pins);
                   camera_is_checked_ = true;
                   emit changed();
               });
}

void ReachWatch::show(Mapped mapped) {
    std::tie(map_, changes_) = std::move(mapped);
    pins_.clear();
    camera_is_checked_ = false;
    emit changed();
}

} // namespace feelbench
