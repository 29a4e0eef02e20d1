#pragma once

#include "app/playback/phases.h"
#include "app/widgets/plot/plot_data.h"
#include "core/io/error.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QTimer;

namespace feelbench {

class Document;
class Graph;
class Playback;

/// Graphs of the take that share one stretch of time and the timeline's cursor.
class GraphsPane : public QWidget {
    Q_OBJECT
public:
    /// The channel keys of each graph.
    using Channels = QList<QStringList>;

    GraphsPane(Document& document, Playback& playback, QWidget* parent = nullptr);

    /// As shown, so with the selected agent's graph.
    Channels channels() const;
    /// Unknown keys are left out. Only what the user chooses is remembered for the next launch.
    void set_channels(const Channels& channels);
    /// Goes back to what the user last chose.
    void restore_channels();
    /// While this is on and an agent is selected, a second set of graphs is shown and remembered.
    void show_agents(bool shown);

    /// A picture of the graphs or a table of the whole take, by the extension: .png, .pdf or .csv. Throws an Error.
    void save(const Path& file);
    /// Asks for a file, and saves it.
    QAction* save_action() const { return save_; }
    /// Catches up with the take now, and not at the next frame.
    void refresh();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* make_buttons();
    bool plots_agents() const;
    void choose(const Channels& channels);
    void rebuild();
    void add_graph(const QStringList& keys);
    void arrange();
    void schedule();
    Interval time_to_show() const;
    void ask_to_save();

    Document& document_;
    Playback& playback_;
    Channels chosen_;
    bool for_agents_ = false;
    bool agent_graph_closed_ = false;
    QList<Graph*> graphs_;
    Phases phases_;
    Interval time_;
    std::optional<double> zoomed_span_; ///< seconds, if the user chose it
    bool follow_cursor_ = true;
    QGridLayout* grid_;
    QLabel* empty_note_;
    QTimer* timer_;
    QAction* freeze_;
    QAction* whole_;
    QAction* save_;
};

} // namespace feelbench
