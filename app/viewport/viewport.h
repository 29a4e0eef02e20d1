#pragma once

#include <QWidget>

#include <memory>

namespace feelbench {

class Document;
class LevelEditor;
class Playback;
class ViewFigure;
class ViewOptions;
struct Lens;
struct ReachDrawing;

/// The 3D view. It draws the playback's moment, and feeds it the keyboard and the mouse.
class Viewport : public QWidget {
    Q_OBJECT
public:
    Viewport(Document& document, Playback& playback, ViewOptions& options, QWidget* parent = nullptr);
    ~Viewport() override;

    LevelEditor& editor();
    /// What the last frame was seen through.
    const Lens& lens() const;
    /// Whether the mouse is hidden and turns the camera.
    bool captured() const;

    /// Puts the free, top or side camera back at its usual angle.
    void reset_camera();
    /// Null for none.
    void show_reach_map(std::shared_ptr<const ReachDrawing> drawing);
    /// The same for where a playtest's players failed.
    void show_failures(std::shared_ptr<const ReachDrawing> drawing);
    /// Draws it from now on, whenever it has anything to draw.
    void show_figure(ViewFigure& figure);
    /// Asks for a frame soon.
    void redraw();
    /// Has the present moment on screen before it returns. For screenshots.
    void settle();

    QSize sizeHint() const override { return {800, 500}; }

signals:
    void reach_path_clicked(int id);
    void failure_clicked(int id);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void prepare_frame();
    void fit_picture();

    struct Private;
    std::unique_ptr<Private> d_;
};

} // namespace feelbench
