#pragma once

#include "app/document/view_figure.h"
#include "app/viewport/scene/chips.h"
#include "app/viewport/scene/shot.h"
#include "app/viewport/scene/sketch.h"
#include "core/lessons/label_layout.h"

#include <QPointer>

namespace feelbench {

/// Draws a lesson's figure over the scene, and drags its handles. The functions that take a pixel return whether they
/// used it.
class FigureEditor {
public:
    void set_figure(ViewFigure* figure) { figure_ = figure; }
    bool swallows_clicks() const { return figure_ && figure_->swallows_clicks(); }

    void paint(const Shot& shot, ViewSketch& sketch);
    /// Adds the labels of what was last painted, clear of the chips that are there already.
    void add_labels(const Lens& lens, std::vector<PlacedChip>& chips);

    bool hover(const Lens& lens, const Vec2& pixel);
    bool press(const Lens& lens, const Vec2& pixel);
    bool drag(const Lens& lens, const Vec2& pixel);
    /// Returns whether something was held.
    bool release();

private:
    QPointer<ViewFigure> figure_;
    Drawing drawing_;
    LabelLayout layout_;
    std::optional<std::size_t> pointed_at_; ///< the shape whose handle is under the pointer, or held
    bool held_ = false;
    Vec2 grip_{0}; ///< from the pointer to that handle
};

} // namespace feelbench
