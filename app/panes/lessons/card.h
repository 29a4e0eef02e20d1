#pragma once

#include <QWidget>

class QVBoxLayout;

namespace feelbench {

/// A rounded panel that sets a column of widgets apart from the words round it.
class Card : public QWidget {
public:
    explicit Card(QWidget* parent = nullptr);
    QVBoxLayout& column() const { return *column_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* column_;
};

void paint_card(QWidget& widget, const QColor& fill, const QColor& edge, double thickness = 1);

} // namespace feelbench
