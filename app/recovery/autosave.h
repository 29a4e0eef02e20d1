#pragma once

#include "app/document/document.h"
#include "app/jobs/job.h"
#include "core/sim/tape.h"

#include <QDateTime>
#include <QElapsedTimer>
#include <QLockFile>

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
    Path folder_;
    QLockFile lock_;
    bool document_changed_ = true;
    bool take_changed_ = true;
    double saved_duration_ = 0;
    bool failing_ = false;
    QElapsedTimer since_take_;
    Job writer_;
};

/// What a killed window left. While this object lives, no other window is offered it.
class Leftover {
public:
    /// The newest first.
    static std::vector<std::shared_ptr<Leftover>> claim_all(const Path& root);

    explicit Leftover(Path folder);

    QDateTime time() const;
    /// These throw an Error if the copy is damaged.
    Contents contents() const;
    Tape take() const;
    void discard();

private:
    Path folder_;
    QLockFile lock_;
};

} // namespace feelbench
