#include "app/panes/lessons/prose_view.h"

#include "app/widgets/theme.h"

#include <QEvent>
#include <QPainter>

namespace feelbench {

ProseView::ProseView(std::string markdown, const Symbols& symbols, Tone tone, QWidget* parent)
    : FlowingWidget(parent), markdown_(std::move(markdown)), symbols_(symbols), tone_(tone) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&theme(), &Theme::changed, this, &ProseView::set_type);
    set_type();
}

void ProseView::set_markdown(std::string markdown) {
    if (markdown == markdown_)
        return;
    markdown_ = std::move(markdown);
    set_type();
}

void ProseView::set_type() {
    QFont type = font();
    type.setPixelSize(qRound(fontInfo().pixelSize() * (tone_ == Tone::body ? 1.08 : 0.96)));
    prose_ = std::make_unique<Prose>(markdown_, symbols_, type, theme_symbol_colors());
    setAccessibleName(prose_->spoken());
    updateGeometry();
    update();
}

int ProseView::heightForWidth(int width) const {
    prose_->setTextWidth(width);
    return qCeil(prose_->size().height()) + 2;
}

void ProseView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (prose_->textWidth() != width())
        prose_->setTextWidth(width());
    prose_->paint(painter, tone_ == Tone::body ? theme().colors().text : theme().colors().muted);
}

void ProseView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange)
        set_type();
    QWidget::changeEvent(event);
}

} // namespace feelbench
