#pragma once

#include "core/kernel/params/param.h"

#include <QWidget>

namespace feelbench {

class Document;
class PickedModifier;

/// Any curve of the open preset, with points that are dragged up and down. Picking one selects its parameter.
class CurveEditor : public QWidget {
    Q_OBJECT
public:
    CurveEditor(Document& document, ParamCurve curve, QWidget* parent = nullptr);

    /// As ParamEditor's.
    void set_modifier(std::shared_ptr<const PickedModifier> modifier);
    QPointF place_of(int point) const;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    const Param& row(int point) const;
    QRectF plot() const;
    double top_value() const;

    Document& document_;
    ParamCurve curve_;
    std::shared_ptr<const PickedModifier> modifier_;
    int dragged_ = -1;
    double held_top_ = 0; ///< keeps the scale still through a drag
};

} // namespace feelbench
