#pragma once

#include "app/panes/graphs/downsampler.h"
#include "app/widgets/plot/plot.h"

#include <map>

class QMenu;

namespace feelbench {

class Phases;
class Playback;

/// Some channels of the take, against time.
class Graph : public Plot {
    Q_OBJECT
public:
    /// Each of `keys` names a channel.
    Graph(const Playback& playback, QStringList keys, QWidget* parent = nullptr);

    const QStringList& keys() const { return keys_; }
    void show_take(const Phases& phases, Interval time);

signals:
    /// The user wants these channels instead; none removes the graph.
    void edited(const QStringList& keys);

private:
    void fill_menu(QMenu& menu);

    const Playback& playback_;
    QStringList keys_;
    std::map<std::pair<const History*, std::size_t>, Downsampler> downsamplers_;
};

/// Adds an action for each channel, with its key as its data.
void add_channel_actions(QMenu& menu, const std::function<void(const QString& key)>& chosen);

} // namespace feelbench
