#pragma once

#include "app/document/job.h"
#include "app/document/reach_drawing.h"
#include "app/panes/playtest/playtest_scene.h"
#include "core/playtest/results.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace feelbench {

class ResultsSummary;

/// What a playtest's players sent back. A click on a take or a failure replays it.
class ResultsPane : public QWidget {
    Q_OBJECT
public:
    ResultsPane(Document& document, Playback& playback, QWidget* parent = nullptr);

    /// Files or folders, which join those that it has.
    void add_files(const std::vector<Path>& paths);
    void choose_files();
    /// Replays the failure with this id of the drawing.
    void pick(int id);
    /// A hidden pane draws nothing, and runs no jumps again.
    void set_active(bool active);
    PlaytestScene& scene() { return scene_; }
    /// Blocks until all is worked out. For tests and screenshots.
    void settle();
    QSize sizeHint() const override { return {340, 400}; }

signals:
    /// Null when there is nothing to draw.
    void drawing_changed(const std::shared_ptr<const ReachDrawing>& drawing);

private:
    /// A take to replay, and the failure in it to go to, if any.
    using Showing = TroubleSpot::Case;

    QLayout* make_buttons();
    void show_results(Results results);
    void list_rows();
    void list_failures();
    void list_players();
    void add_showing(QTreeWidgetItem& item, const Showing& showing);
    void learn();
    void draw();
    void play(int id);

    Document& document_;
    PlaytestScene scene_;
    std::vector<Path> files_;
    std::shared_ptr<const Results> results_;
    std::vector<TroubleSpot> spots_;
    std::vector<Showing> showings_; ///< by id
    std::optional<Preset> learned_under_;
    bool active_ = false;
    QLabel* soundness_;
    ResultsSummary* summary_;
    QTreeWidget* failures_;
    QTreeWidget* players_;
    QPushButton* save_;
    Job reading_;
    Job learning_;
};

} // namespace feelbench
