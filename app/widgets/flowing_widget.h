#pragma once

#include <QWidget>

namespace feelbench {

/// Takes the width that it is given, and is then as tall as its heightForWidth() says.
class FlowingWidget : public QWidget {
public:
    explicit FlowingWidget(QWidget* parent = nullptr) : QWidget(parent) {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    }

    bool hasHeightForWidth() const override { return true; }
    QSize sizeHint() const override { return {200, heightForWidth(width())}; }
    QSize minimumSizeHint() const override { return {40, 0}; }
};

} // namespace feelbench
