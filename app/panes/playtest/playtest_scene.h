#pragma once

#include "core/playtest/playtest.h"
#include "core/runs/tape.h"

#include <QObject>

namespace feelbench {

class Document;
class Playback;

/// Opens a playtest's own preset and level in the window. The user's work is set aside meanwhile.
class PlaytestScene : public QObject {
    Q_OBJECT
public:
    PlaytestScene(Document& document, Playback& playback);

    /// Replays the tape from `time`, unless it is empty.
    void show(const Playtest& playtest, std::size_t variant, Tape tape = {}, double time = 0);
    /// Brings the user's work back.
    void leave();
    /// Whether the open level has the solids of this one, be it the playtest's copy or the user's own.
    bool has_solids_of(const Level& level) const;

signals:
    /// The name of the variant that is open; empty once the user's work is back.
    void changed(const QString& variant);

private:
    void start_take();

    Document& document_;
    Playback& playback_;
    bool has_set_aside_ = false;
    std::optional<std::pair<Tape, double>> waiting_; ///< for the level to load
};

} // namespace feelbench
