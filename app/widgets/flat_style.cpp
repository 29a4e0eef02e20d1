#include "app/widgets/flat_style.h"

#include "app/widgets/theme.h"

#include <QPainter>
#include <QStyleOption>
#include <QTreeView>
#include <qdrawutil.h>

namespace feelbench {
namespace {

void draw_box(QPainter& painter, const QRect& rect, const QColor& fill, const QColor& edge) {
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
}

bool has_keyboard_focus(const QStyleOption& option) {
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

void draw_button(QPainter& painter, const QStyleOption& option, const Colors& colors) {
    const bool down = option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On);
    const bool hovered = option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    QColor fill = down ? colors.accent : colors.raised;
    if (down)
        fill.setAlpha(70);
    const QColor edge = hovered ? colors.muted : colors.border;
    draw_box(painter, option.rect, fill, has_keyboard_focus(option) || down ? colors.accent : edge);
}

void draw_check_box(QPainter& painter, const QStyleOption& option, const Colors& colors) {
    const bool on = option.state.testFlag(QStyle::State_On);
    const QColor ink = option.state.testFlag(QStyle::State_Enabled) ? colors.accent : colors.muted;
    const QColor edge = on ? ink : colors.muted;
    draw_box(painter, option.rect, on ? ink : colors.base, has_keyboard_focus(option) ? colors.text : edge);
    if (!on)
        return;
    const QRectF box = option.rect;
    const auto at = [&](double x, double y) { return box.topLeft() + QPointF(x * box.width(), y * box.height()); };
    painter.setPen(QPen(colors.on_accent, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({at(0.26, 0.52), at(0.44, 0.7), at(0.75, 0.32)}));
}

void draw_slider(QPainter& painter, const QStyleOptionSlider& option, const QRectF& handle, const Colors& colors) {
    const QPointF knob(handle.center().x(), QRectF(option.rect).center().y());
    const QPointF start(option.rect.left() + 3, knob.y());
    const bool enabled = option.state.testFlag(QStyle::State_Enabled);
    painter.setPen(QPen(colors.border, 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(start, QPointF(option.rect.right() - 2, knob.y()));
    painter.setPen(QPen(enabled ? colors.accent : colors.border, 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(start, knob);
    const bool lit = option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus);
    painter.setPen(QPen(enabled && lit ? colors.text : colors.panel, 1.5));
    painter.setBrush(enabled ? colors.accent : colors.muted);
    painter.drawEllipse(knob, 6, 6);
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const Colors& colors = theme().colors();
    if (element == PE_PanelMenu || element == PE_FrameMenu) {
        const QBrush fill(colors.raised);
        return qDrawPlainRect(painter, option->rect, colors.border, 1, element == PE_PanelMenu ? &fill : nullptr);
    }
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    const bool framed_field = element == PE_PanelLineEdit && frame && frame->lineWidth > 0;
    if (element != PE_PanelButtonCommand && element != PE_IndicatorCheckBox && !framed_field)
        return QProxyStyle::drawPrimitive(element, option, painter, widget);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (framed_field)
        draw_box(*painter, option->rect, colors.base,
                 option->state.testFlag(State_HasFocus) ? colors.accent : colors.border);
    else if (element == PE_IndicatorCheckBox)
        draw_check_box(*painter, *option, colors);
    else
        draw_button(*painter, *option, colors);
    painter->restore();
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control != CC_Slider || !slider || slider->orientation != Qt::Horizontal)
        return QProxyStyle::drawComplexControl(control, option, painter, widget);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    draw_slider(*painter, *slider, subControlRect(control, option, SC_SliderHandle, widget), theme().colors());
    painter->restore();
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    if (element != CE_MenuItem || !item || item->menuItemType != QStyleOptionMenuItem::Separator ||
        !item->text.isEmpty())
        return QProxyStyle::drawControl(element, option, painter, widget);
    painter->fillRect(item->rect.left() + 6, item->rect.center().y(), item->rect.width() - 12, 1,
                      theme().colors().border);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
    if (button && button->features.testFlag(QStyleOptionToolButton::HasMenu) &&
        button->toolButtonStyle != Qt::ToolButtonIconOnly)
        return size + QSize(12, 0); // room for the menu's arrow
    const auto* tree = qobject_cast<const QTreeView*>(widget);
    if (type == CT_ItemViewItem && tree && !tree->rootIsDecorated())
        return size + QSize(10, 4); // as a table, with no lines between its cells
    const bool in_drop_down = type == CT_ItemViewItem && widget && widget->inherits("QComboBoxListView");
    return in_drop_down || type == CT_MenuItem ? size + QSize(8, in_drop_down ? 6 : 3) : size;
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* data) const {
    switch (hint) {
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
    case SH_ComboBox_AllowWheelScrolling: // scrolling a dock must not change what passes under the pointer
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

QPalette palette_of(const Colors& colors) {
    QPalette palette(colors.raised, colors.panel);
    palette.setColor(QPalette::Base, colors.base);
    palette.setColor(QPalette::AlternateBase, colors.panel);
    palette.setColor(QPalette::Mid, colors.border);
    palette.setColor(QPalette::Highlight, colors.accent);
    palette.setColor(QPalette::HighlightedText, colors.on_accent);
    palette.setColor(QPalette::Link, colors.accent);
    palette.setColor(QPalette::PlaceholderText, colors.muted);
    palette.setColor(QPalette::BrightText, colors.warning);
    palette.setColor(QPalette::ToolTipBase, colors.raised);
    QColor faint = colors.muted;
    faint.setAlpha(150);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    return palette;
}

} // namespace feelbench
