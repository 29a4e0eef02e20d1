#include "app/panes/timeline/camera_watch.h"

#include "app/document/document.h"
#include "app/playback/playback.h"

namespace feelbench {

CameraWatch::CameraWatch(Document& document, Playback& playback, QObject* parent)
    : QObject(parent), document_(document), playback_(playback) {
    constexpr int quiet_ms = 150;
    soon_.setSingleShot(true);
    soon_.setInterval(quiet_ms);
    connect(&soon_, &QTimer::timeout, this, &CameraWatch::start);
    for (const auto signal : {&Playback::history_changed, &Playback::transport_changed, &Playback::take_replaced})
        connect(&playback, signal, &soon_, qOverload<>(&QTimer::start));
}

void CameraWatch::start() {
    soon_.stop();
    if (playback_.recording()) {
        job_.cancel();
        std::erase_if(faults_, [&](const CameraFault& fault) {
            return fault.start > playback_.history().samples().back().time - 0.2;
        });
        return emit changed();
    }
    job_.start([preset = document_.preset(), world = playback_.world(),
                take = playback_.take()](JobControl&) { return find_camera_faults(preset, *world, take); },
               [this](std::vector<CameraFault> found) {
                   faults_ = std::move(found);
                   emit changed();
               });
}

void CameraWatch::settle() {
    start();
    job_.wait();
}

} // namespace feelbench
