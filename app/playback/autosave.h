#pragma once

#include "app/document/document.h"
#include "app/document/job.h"
#include "app/document/recovery_file.h"

#include <QElapsedTimer>

namespace feelbench {

class Playback;

/// Keeps a copy of the user's unsaved work in a folder of its own under `root`, locked for as long as this object
/// lives and removed with it. So a folder that is there and not locked was left by a window that was killed.
class Autosave : public QObject {
    Q_OBJECT
public:
    Autosave(Document& document, Playback& playback, const Path& root, QObject* parent = nullptr);
    ~Autosave() override;

    /// Writes what has changed, and waits until it is written. Returns whether it was.
    bool flush();

private:
    void save_changes(bool take_too);
    void report(const QString& cause);

    Document& document_;
    Playback& playback_;
    RecoveryFile file_;
    bool document_changed_ = true;
    bool take_changed_ = true;
    double saved_duration_ = 0;
    bool failing_ = false;
    QElapsedTimer since_take_;
    Job writer_;
};

} // namespace feelbench
