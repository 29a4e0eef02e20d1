#pragma once

#include "app/playback/history.h"
#include "core/runs/tape.h"

#include <QColor>
#include <QObject>

namespace feelbench {

class Document;
class LiveInput;
class World;

/// A run at the cursor.
struct Moment {
    State previous; ///< a tick earlier; the same as `current` at the start
    State current;
    Report report;    ///< of the tick that led to `current`, with the selected agent's marks
    double blend = 1; ///< the view draws this far from `previous` to `current`; 1 while paused
};

/// Another run, drawn beside the take: a trace from a game, or the take at another tick rate.
struct Overlay {
    QString name;
    QColor color;
    History history;
};

struct LoopRange {
    double start = 0;
    double end = 0;

    bool operator==(const LoopRange&) const = default;
};

/// Whether anything was done, besides pointing.
bool has_any_input(const Tape& tape);

/// Runs the document's preset against the clock, records the take, and re-runs it when the document changes.
/// While recording, an edit acts on the next tick. At any other time it re-runs the whole take.
class Playback : public QObject {
    Q_OBJECT
public:
    enum class Transport { paused, replaying, recording };

    /// Starts paused, on an empty take.
    explicit Playback(Document& document, QObject* parent = nullptr);
    ~Playback() override;

    LiveInput& input();

    const Moment& moment() const;
    const State& state() const { return moment().current; }
    const Report& report() const { return moment().report; }
    /// Of the whole take, so also past the cursor. It watches the selected agent, or else the first.
    const History& history() const;
    /// Null unless the document has a ghost.
    const Moment* ghost() const;
    const History* ghost_history() const;
    bool ghost_is_reference() const;

    /// Those of every owner.
    const std::vector<Overlay>& overlays() const;
    /// Replaces those that `owner` set before.
    void set_overlays(const QString& owner, std::vector<Overlay> overlays);

    Transport transport() const;
    bool paused() const { return transport() == Transport::paused; }
    bool recording() const { return transport() == Transport::recording; }
    /// Replays from the cursor, and pauses at the take's end unless there is a loop. From the end, it records on.
    void play();
    /// Plays on from the cursor with live input, in place of the rest of the take. Ends any loop.
    void record();
    void pause();
    /// Begins a new take where this one began. It records, unless it was paused.
    void restart();
    /// The same from `start`, as if the level's spawn were there; or with none, from the spawn.
    void restart_from(std::optional<Spawn> start);
    /// Where the take begins, if not at the spawn. It lasts until a take is loaded or another level is opened.
    const std::optional<Spawn>& start() const;
    /// What the take is played in: the document's world, with its spawn at start().
    const std::shared_ptr<const World>& world() const;

    /// The cursor and the take's length, in seconds.
    double time() const;
    double duration() const;
    /// Goes to the nearest tick of the take. Recording pauses; a replay goes on from there.
    void seek(double time);
    /// Pauses, and moves by whole ticks. Past the take's end it records them. A big crowd's come later, with moved().
    void step(int ticks);

    double speed() const;
    void set_speed(double speed);
    const std::optional<LoopRange>& loop() const;
    /// Kept within the take. Recording turns to replaying.
    void set_loop(std::optional<LoopRange> range);

    const Tape& take() const;
    /// Pauses at its start, with no loop.
    void set_take(Tape take);
    /// Replaces it with an edit of it. The cursor, the loop and a replay go on.
    void revise_take(Tape take);
    /// Makes the take as it is now the earlier take, before it is revised.
    void keep_as_earlier_take();
    /// From a path or a built-in's name. These two throw an Error.
    void load_take(std::string_view path_or_name);
    void save_take(const Path& file) const;
    /// The take that was last replaced, restarted or cut short can be swapped back in.
    bool has_earlier_take() const;
    void restore_earlier_take();
    /// The one that was set aside with the document, or else take().
    const Tape& users_take() const;

    /// A worker is re-running the take, and moment() and history() are not yet current.
    bool busy() const;
    bool baking() const;
    /// Blocks until it is neither busy nor baking, and has made its steps. For tests and screenshots.
    void settle();
    /// Plays as if so many real seconds had passed, however long that takes.
    void advance(double seconds);

signals:
    /// moment(), ghost() or time() has changed, and the histories may have grown. About 60 a second in play.
    void moved();
    /// A history was rewritten, and not only appended to. moved() follows.
    void history_changed();
    /// The transport, the speed or the loop.
    void transport_changed();
    /// Restarted, loaded, revised or restored.
    void take_replaced();
    void overlays_changed();
    void busy_changed(bool busy);
    /// A worker has started or stopped baking a navigation mesh.
    void baking_changed(bool baking);
    /// Just before live input is read: the time to poll a device.
    void polling();

private:
    struct Private;
    std::unique_ptr<Private> d_;
};

} // namespace feelbench
