#include "app/shell/title_bar.h"

#include "app/widgets/icons.h"

#include <QtWidgets>

namespace feelbench {

TitleBar::TitleBar(QDockWidget& dock, Qt::Orientation along) : QWidget(&dock), along_(along) {
    const bool upright = along == Qt::Vertical;
    dock.setFeatures(dock.features().setFlag(QDockWidget::DockWidgetVerticalTitleBar, upright));
    setAutoFillBackground(true);
    QToolButton* close = icon_button("close", tr("Close this pane. View > Panes brings it back."));
    close->setIconSize({13, 13});
    close->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QBoxLayout(upright ? QBoxLayout::BottomToTop : QBoxLayout::LeftToRight, this);
    layout->setContentsMargins(1, 1, 1, 0);
    layout->addStretch();
    layout->addWidget(close);
    connect(close, &QToolButton::clicked, &dock, &QWidget::close);
}

void TitleBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    QRect area = rect();
    if (along_ == Qt::Vertical) {
        painter.translate(0, height());
        painter.rotate(-90);
        area = area.transposed();
    }
    painter.drawText(area.adjusted(8, 0, -area.height(), 0), Qt::AlignVCenter, parentWidget()->windowTitle());
}

} // namespace feelbench
