#include "app/playback/autosave.h"

#include "app/document/qt_text.h"
#include "app/playback/playback.h"

#include <QTimer>
#include <QUuid>

namespace feelbench {

Autosave::Autosave(Document& document, Playback& playback, const Path& root, QObject* parent)
    : QObject(parent), document_(document), playback_(playback),
      file_(root / path_of(QUuid::createUuid().toString(QUuid::Id128))) {
    const auto note_edit = [this] { document_changed_ = true; };
    connect(&document, &Document::preset_changed, this, note_edit);
    connect(&document, &Document::level_changed, this, note_edit);
    connect(&document, &Document::pinned_changed, this, note_edit);
    connect(&document, &Document::files_changed, this, note_edit);
    connect(&playback, &Playback::take_replaced, this, [this] { take_changed_ = true; });
    connect(&writer_, &Job::failed, this, &Autosave::report);

    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this] {
        // A long take is written less often, so that writing it stays a small share of the time.
        const auto take_interval_ms = 4000 + std::ssize(playback_.users_take().rows) / 4;
        if (!writer_.running())
            save_changes(since_take_.hasExpired(take_interval_ms));
    });
    timer->start(2000);
    since_take_.start();
}

Autosave::~Autosave() {
    writer_.cancel();
    writer_.wait();
    // A window that an exception takes down has not asked about unsaved work.
    if (std::uncaught_exceptions() == 0)
        file_.discard();
}

bool Autosave::flush() {
    writer_.wait();
    save_changes(true);
    writer_.wait();
    return !failing_;
}

void Autosave::save_changes(bool take_too) {
    const Tape& take = playback_.users_take();
    const bool writes_take = take_too && (take_changed_ || take.duration() != saved_duration_);
    if (!std::exchange(document_changed_, false) && !writes_take)
        return;
    if (!document_.users_work_is_unsaved() && !has_any_input(take))
        return file_.discard();
    if (!file_.claim())
        return report(qt_path(file_.folder().parent_path()) + tr(": cannot be written to"));
    if (writes_take) {
        take_changed_ = false;
        saved_duration_ = take.duration();
        since_take_.start();
    }
    writer_.start(
        [&file = file_, contents = document_.users_work(),
         copy = writes_take ? std::optional(take) : std::nullopt](JobControl&) {
            file.write(contents, copy);
            return true;
        },
        [this](bool) { failing_ = false; });
}

void Autosave::report(const QString& cause) {
    document_changed_ = take_changed_ = true;
    if (!std::exchange(failing_, true))
        document_.notify(tr("Autosave is not working. %1").arg(cause), Document::Severity::warning);
}

} // namespace feelbench
