#include "app/panes/lessons/card_button.h"

#include "app/panes/lessons/card.h"
#include "app/widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QVBoxLayout>

namespace feelbench {

CardButton::CardButton(QString badge, QWidget* parent)
    : QAbstractButton(parent), badge_(std::move(badge)), column_(new QVBoxLayout(this)) {
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    column_->setSpacing(1);
    make_room_for_badge();
}

void CardButton::add(QWidget* content) {
    content->setAttribute(Qt::WA_TransparentForMouseEvents);
    column_->addWidget(content);
}

void CardButton::set_look(Look look) {
    look_ = look;
    update();
}

int CardButton::badge_size() const {
    return fontInfo().pixelSize() * 7 / 4;
}

void CardButton::make_room_for_badge() {
    column_->setContentsMargins(badge_size() + 16, 7, 8, 6);
}

void CardButton::paintEvent(QPaintEvent* /*event*/) {
    const Colors& colors = theme().colors();
    const bool judged = look_ == Look::right || look_ == Look::wrong;
    const QColor tone = look_ == Look::right   ? colors.good
                        : look_ == Look::wrong ? colors.danger
                        : look_ == Look::begun ? colors.accent
                                               : colors.muted;
    paint_card(*this, underMouse() && isEnabled() ? colors.raised : colors.base,
               hasFocus() ? colors.accent : colors.border, hasFocus() ? 2 : 1);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF badge(8, (height() - badge_size()) / 2.0, badge_size(), badge_size());
    painter.setPen(QPen(tone, look_ == Look::begun ? 2.5 : 1));
    painter.setBrush(judged ? QBrush(tone) : Qt::NoBrush);
    painter.drawEllipse(badge);
    painter.setPen(judged ? colors.base : colors.text);
    painter.drawText(badge, Qt::AlignCenter, !judged ? badge_ : look_ == Look::right ? "✓" : "✕");
}

void CardButton::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up)
        focusNextPrevChild(event->key() == Qt::Key_Down);
    else
        QAbstractButton::keyPressEvent(event);
}

void CardButton::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange)
        make_room_for_badge();
    QAbstractButton::changeEvent(event);
}

} // namespace feelbench
