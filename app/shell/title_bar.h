#pragma once

#include <QWidget>

class QDockWidget;

namespace feelbench {

/// A dock's title and close button, along its top or up its side. Presses on it fall through to the dock, which then
/// moves as it would by its own title.
class TitleBar : public QWidget {
public:
    TitleBar(QDockWidget& dock, Qt::Orientation along);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::Orientation along_;
};

} // namespace feelbench
