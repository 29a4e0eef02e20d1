#include "app/panes/inspector/section.h"

#include "app/widgets/icons.h"
#include "app/widgets/labels.h"
#include "app/widgets/theme.h"

#include <QtWidgets>

namespace feelbench {

namespace {

/// Left to Qt, the focus would go on to some other row, which would then be selected and scrolled to.
void hide_keeping_focus(QWidget& widget, QWidget& heir) {
    if (widget.isAncestorOf(QApplication::focusWidget()))
        heir.setFocus();
    widget.hide();
}

} // namespace

Section::Section(QWidget* parent)
    : QWidget(parent), heading_(new QHBoxLayout), fold_(new QToolButton), body_(new QWidget) {
    fold_->setAutoRaise(true);
    set_text_role(*fold_, TextRole::heading);
    fold_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fold_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    heading_->setSpacing(0);
    heading_->addWidget(fold_, 1);
    auto* rows = new QVBoxLayout(body_);
    rows->setContentsMargins(0, 0, 0, 3);
    rows->setSpacing(0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 2, 2, 1);
    layout->setSpacing(0);
    layout->addLayout(heading_);
    layout->addWidget(body_);
    connect(fold_, &QToolButton::clicked, this, [this] { set_open(body_->isHidden()); });
    set_open(true);
}

void Section::set_title(const QString& title) {
    fold_->setText(QString(title).replace('&', "&&"));
}

void Section::set_open(bool open) {
    if (open)
        body_->show();
    else
        hide_keeping_focus(*body_, *fold_);
    fold_->setIcon(icon(open ? "expanded" : "collapsed"));
}

void Section::add_tool(QWidget* tool) {
    heading_->addWidget(tool);
}

void Section::set_rows(const std::vector<QWidget*>& rows) {
    arrange(*static_cast<QVBoxLayout*>(body_->layout()), rows);
}

void Section::paintEvent(QPaintEvent*) {
    QPainter(this).fillRect(0, height() - 1, width(), 1, theme().colors().grid);
}

void arrange(QVBoxLayout& layout, const std::vector<QWidget*>& widgets) {
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)})
        if (item->widget() && std::ranges::count(widgets, item->widget()) == 0)
            hide_keeping_focus(*item->widget(), *layout.parentWidget());
    for (QWidget* widget : widgets) {
        layout.addWidget(widget);
        widget->show();
    }
}

} // namespace feelbench
