#pragma once

#include "app/document/job.h"
#include "core/analysis/camera_outcomes.h"

#include <QTimer>

namespace feelbench {

class Document;
class Playback;

/// Finds the camera's bad moments in the take, off the UI thread, whenever it is not being recorded.
class CameraWatch : public QObject {
    Q_OBJECT
public:
    CameraWatch(Document& document, Playback& playback, QObject* parent = nullptr);

    const std::vector<CameraFault>& faults() const { return faults_; }
    /// Blocks until they are current. For tests and screenshots.
    void settle();

signals:
    void changed();

private:
    void start();

    Document& document_;
    Playback& playback_;
    std::vector<CameraFault> faults_;
    QTimer soon_;
    Job job_;
};

} // namespace feelbench
