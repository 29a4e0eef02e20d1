#pragma once

#include "app/document/job.h"
#include "core/analysis/reach/camera_check.h"
#include "core/analysis/reach/changes.h"

#include <QTimer>

namespace feelbench {

class Document;

/// Keeps a reach map of the document, off the UI thread. After an edit it tries the known jumps again, then searches
/// the whole level once the edits pause, and then checks the camera.
class ReachWatch : public QObject {
    Q_OBJECT
public:
    explicit ReachWatch(Document& document, QObject* parent = nullptr);

    /// It does nothing until it is active.
    void set_active(bool active);
    bool active() const { return active_; }
    /// Starts again after the job was cancelled.
    void search_again();
    Job& job() { return job_; }
    /// Blocks until it is current. For tests and screenshots.
    void settle();

    /// The latest, or null.
    const std::shared_ptr<const ReachMap>& map() const { return map_; }
    /// The map before the last undo step, or null.
    const std::shared_ptr<const ReachMap>& before() const { return before_; }
    const ReachChanges& changes() const { return changes_; }
    const std::vector<CameraPin>& camera_pins() const { return pins_; }
    /// Why the map is not current and is not being made so, if that is the case.
    const QString& trouble() const { return trouble_; }

signals:
    void changed();

private:
    enum class Stage { idle, recheck, search, camera };
    using Mapped = std::pair<std::shared_ptr<const ReachMap>, ReachChanges>;

    void note_edit();
    void recheck();
    void search();
    void check_camera();
    void show(Mapped mapped);
    void stop(const QString& trouble);
    bool describes_document(const std::shared_ptr<const ReachMap>& map) const;

    Document& document_;
    std::shared_ptr<const ReachMap> map_;
    std::shared_ptr<const ReachMap> whole_; ///< from the last search of the whole level
    std::shared_ptr<const ReachMap> before_;
    ReachChanges changes_;
    std::vector<CameraPin> pins_;
    QString trouble_;
    Stage stage_ = Stage::idle;
    bool active_ = false;
    bool camera_is_checked_ = false;
    int undo_step_ = -1;
    QTimer edited_; ///< makes one of the several signals of an edit
    QTimer paused_;
    Job job_;
};

} // namespace feelbench
