#include "app/widgets/labels.h"

#include "app/widgets/theme.h"

#include <QApplication>
#include <QLabel>

namespace feelbench {

void set_text_role(QWidget& label, TextRole role) {
    label.setForegroundRole(role == TextRole::muted     ? QPalette::PlaceholderText
                            : role == TextRole::warning ? QPalette::BrightText
                                                        : QPalette::WindowText);
    const auto set_font = [&label, role] {
        QFont font; // whatever is not set is inherited
        if (role == TextRole::heading || role == TextRole::title)
            font.setBold(true);
        if (role == TextRole::title)
            font.setPointSize(qRound(1.3 * QApplication::font().pointSizeF()));
        label.setFont(font);
    };
    set_font();
    if (role == TextRole::title)
        QObject::connect(&theme(), &Theme::changed, &label, set_font);
    label.update();
}

void set_text_color(QWidget& label, const QColor& color) {
    QPalette palette;
    palette.setColor(label.foregroundRole(), color);
    label.setPalette(palette);
}

void keep_room_for(QWidget& widget, const QString& text, int margin) {
    const auto fit = [&widget, text, margin] {
        widget.setMinimumWidth(QFontMetrics(QApplication::font()).horizontalAdvance(text) + margin);
    };
    fit();
    QObject::connect(&theme(), &Theme::changed, &widget, fit);
}

QLabel* text_label(const QString& text, TextRole role, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(role != TextRole::heading);
    set_text_role(*label, role);
    return label;
}

} // namespace feelbench
