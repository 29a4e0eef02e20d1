#pragma once

#include "app/document/disk_file.h"
#include "app/document/job.h"
#include "core/export/export_folder.h"

#include <QTimer>

namespace feelbench {

class Document;
class Playback;

/// Exports the document off the UI thread: once when asked, and after every edit while it is linked.
class Exporter : public QObject {
    Q_OBJECT
public:
    struct Destination {
        const ExportTarget* target = nullptr;
        Path folder;
        bool with_take = false;
    };

    Exporter(Document& document, Playback& playback, QObject* parent = nullptr);

    /// Ends with exported(), blocked() or failed().
    void start(const Destination& destination, ChangedFiles changed);
    /// The link goes where the last export went, so it waits for one. It never overwrites a changed file, and
    /// it ends when another preset, or another level that it would carry, is opened, or something else exports to that
    /// folder.
    void set_linked(bool linked);
    /// Whether what is open has been exported.
    bool can_link() const;
    Job& job() { return job_; }

signals:
    void exported(const feelbench::WrittenExport& result);
    /// Nothing was written, since these were changed. If one is `in_use`, this says so, and none can be overwritten.
    void blocked(const QStringList& files, const QString& in_use);
    void failed(const QString& message);
    void linked_changed(bool linked);

private:
    struct LastExport {
        Destination destination;
        int opening = 0; ///< see Document::opening()
        int level_opening = 0;
        DiskFile manifest;
    };

    void end_link(const QString& reason);
    void run(const Destination& destination, ChangedFiles changed, bool by_link);
    void note_edit();
    void follow_edit();
    void report_link(const WrittenExport& result);

    Document& document_;
    Playback& playback_;
    std::optional<LastExport> last_;
    bool linked_ = false;
    bool by_link_ = false; ///< whether the link started what is running
    QTimer throttle_;
    Job job_;
};

} // namespace feelbench
