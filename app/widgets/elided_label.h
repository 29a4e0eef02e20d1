#pragma once

#include <QLabel>

namespace feelbench {

/// One line of plain text that ends in an ellipsis when there is no room for it all.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(QWidget* parent = nullptr);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace feelbench
