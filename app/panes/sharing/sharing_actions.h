#pragma once

#include "app/document/job.h"
#include "core/io/error.h"

#include <QStringList>

class QAction;
class QWidget;

namespace feelbench {

class Document;
class Playback;

/// The commands that write something to send to others.
class SharingActions : public QObject {
    Q_OBJECT
public:
    /// `channels` gives the keys of what the report is to plot.
    SharingActions(Document& document, Playback& playback, std::function<QStringList()> channels, QWidget* window);

    Job& job() { return job_; }

    QAction* const save_bundle;
    QAction* const save_report;

private:
    void ask_about_bundle(const QStringList& take_files);
    void write_bundle(const Path& file, const QStringList& take_files);
    void write_report(const Path& file);
    void write(const Path& file, const std::string& bytes);

    Document& document_;
    Playback& playback_;
    std::function<QStringList()> channels_;
    QWidget* window_;
    Job job_;
};

} // namespace feelbench
