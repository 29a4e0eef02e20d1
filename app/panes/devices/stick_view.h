#pragma once

#include "core/kernel/math/vectors.h"

#include <QWidget>

namespace feelbench {

/// Where a stick is, over its dead zone.
class StickView : public QWidget {
    Q_OBJECT
public:
    explicit StickView(QString name, QWidget* parent = nullptr);

    /// Up is positive.
    void show_stick(const Vec2& position, double dead_zone);
    /// "Move 62%"
    QString caption() const;

    QSize sizeHint() const override { return {110, 96 + fontMetrics().height()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString name_;
    Vec2 position_{0};
    double dead_zone_ = 0;
};

} // namespace feelbench
