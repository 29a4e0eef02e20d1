#pragma once

#include "app/panes/reach/findings.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace feelbench {

class Playback;

/// The jumps of the open level, and what the last edit did to them. A click on one plays its tape.
class ReachPane : public QWidget {
    Q_OBJECT
public:
    ReachPane(Document& document, Playback& playback, QWidget* parent = nullptr);

    ReachWatch& watch() { return watch_; }
    /// Selects the finding with this id of the drawing, and plays it.
    void pick(int id);
    /// Shows a button for each at the bottom.
    void add_buttons(const QList<QAction*>& actions);
    /// Blocks until the map is current and any tape has been made. For tests and screenshots.
    void settle();
    QSize sizeHint() const override { return {300, 400}; }

signals:
    /// Null when there is nothing to draw.
    void drawing_changed(const std::shared_ptr<const ReachDrawing>& drawing);

private:
    void show_findings();
    void show_summary();
    void draw();
    void play(int id);

    Playback& playback_;
    QLabel* changes_;
    QLabel* summary_;
    QPushButton* again_;
    QTreeWidget* tree_;
    std::vector<Finding> findings_;
    ReachWatch watch_;
    Job making_tape_;
};

} // namespace feelbench
