#include "app/widgets/window_style.h"

#include "app/widgets/icons.h"
#include "app/widgets/theme.h"

#include <QMainWindow>
#include <QPainter>
#include <QStyleOption>
#include <qdrawutil.h>

namespace feelbench {
namespace {

void fill_rounded(QPainter& painter, const QRect& rect, const QColor& color, double radius) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(rect, radius, radius);
    painter.restore();
}

QRect bottom_of(const QRect& rect, int thickness) {
    return rect.adjusted(0, rect.height() - thickness, 0, 0);
}

bool has_filled_tabs(const QWidget* widget) {
    return widget && widget->property(WindowStyle::filled_tabs).toBool();
}

void draw_tab(QPainter& painter, const QStyleOption& tab, bool filled, const Colors& colors) {
    if (!tab.state.testFlag(QStyle::State_Selected))
        return;
    if (filled)
        return fill_rounded(painter, tab.rect, colors.accent, 4);
    painter.fillRect(tab.rect, tab.state.testFlag(QStyle::State_HasFocus) ? colors.raised : colors.panel);
    painter.fillRect(bottom_of(tab.rect, 2), colors.accent);
}

QStyleOptionTab label_of(QStyleOptionTab tab, bool filled, const Colors& colors) {
    const bool selected = tab.state.testFlag(QStyle::State_Selected);
    const bool lit = selected || tab.state.testFlag(QStyle::State_MouseOver);
    tab.palette.setColor(QPalette::WindowText, selected && filled ? colors.on_accent
                                               : lit              ? colors.text
                                                                  : colors.muted);
    tab.state.setFlag(QStyle::State_HasFocus, false);
    return tab;
}

void draw_progress(QPainter& painter, const QStyleOptionProgressBar& bar, const Colors& colors) {
    fill_rounded(painter, bar.rect, colors.border, 3);
    QRect inside = bar.rect.adjusted(1, 1, -1, -1);
    fill_rounded(painter, inside, colors.base, 2);
    inside.setWidth(QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.progress, inside.width()));
    fill_rounded(painter, inside, colors.accent, 2);
}

/// It has no arrows, so its groove is all of it.
QRect part_of_scroll_bar(const QStyleOptionSlider& bar, QStyle::SubControl part) {
    constexpr int shortest_handle = 32;
    const bool upright = bar.orientation == Qt::Vertical;
    const int length = upright ? bar.rect.height() : bar.rect.width();
    const double share = std::max(bar.pageStep, 1) / (0.0 + bar.maximum - bar.minimum + std::max(bar.pageStep, 1));
    const int handle = std::min(std::max(qRound(share * length), shortest_handle), length);
    const int start =
        QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition, length - handle, bar.upsideDown);
    const auto span = [&](int from, int to) {
        const QRect rect =
            upright ? QRect(0, from, bar.rect.width(), to - from) : QRect(from, 0, to - from, bar.rect.height());
        return QStyle::visualRect(bar.direction, bar.rect, rect);
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove:
        return span(0, length);
    case QStyle::SC_ScrollBarSubPage:
        return span(0, start);
    case QStyle::SC_ScrollBarSlider:
        return span(start, start + handle);
    case QStyle::SC_ScrollBarAddPage:
        return span(start + handle, length);
    default:
        return {};
    }
}

} // namespace

void WindowStyle::polish(QWidget* widget) {
    FlatStyle::polish(widget);
    if (qobject_cast<QMainWindow*>(widget))
        widget->setAttribute(Qt::WA_StyledBackground);
}

void WindowStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                const QWidget* widget) const {
    const Colors& colors = theme().colors();
    const QRect& rect = option->rect;
    switch (element) {
    case PE_Widget:
        if (qobject_cast<const QMainWindow*>(widget))
            painter->fillRect(rect, colors.window);
        return;
    case PE_IndicatorDockWidgetResizeHandle:
        return painter->fillRect(rect, option->state.testFlag(State_MouseOver) ? colors.accent : colors.window);
    case PE_IndicatorToolBarSeparator:
        return painter->fillRect(rect.center().x(), rect.top() + 5, 1, rect.height() - 10, colors.border);
    case PE_FrameTabWidget:
        return painter->fillRect(rect.left(), rect.top(), rect.width(), 1, colors.border);
    case PE_PanelTipLabel: {
        const QBrush fill(colors.raised);
        return qDrawPlainRect(painter, rect, colors.border, 1, &fill);
    }
    case PE_FrameTabBarBase:
    case PE_FrameStatusBarItem:
        return;
    default:
        return FlatStyle::drawPrimitive(element, option, painter, widget);
    }
}

void WindowStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const Colors& colors = theme().colors();
    if (const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option); tab && element == CE_TabBarTabLabel) {
        const QStyleOptionTab label = label_of(*tab, has_filled_tabs(widget), colors);
        return FlatStyle::drawControl(element, &label, painter, widget);
    }
    if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option);
        header && element == CE_HeaderLabel) {
        QStyleOptionHeader label = *header;
        label.palette.setColor(QPalette::ButtonText, colors.muted);
        return FlatStyle::drawControl(element, &label, painter, widget);
    }
    // A bar with no range is left to Fusion, which keeps it moving.
    if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
        bar && element == CE_ProgressBar && bar->maximum > bar->minimum)
        return draw_progress(*painter, *bar, colors);
    switch (element) {
    case CE_MenuBarEmptyArea:
    case CE_ToolBar:
        return painter->fillRect(option->rect, colors.window);
    case CE_MenuBarItem:
        painter->fillRect(option->rect, colors.window);
        if (option->state.testFlag(State_Selected))
            fill_rounded(*painter, option->rect, colors.raised, 4);
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): this draws the text alone
        return QCommonStyle::drawControl(element, option, painter, widget);
    case CE_TabBarTabShape:
        return draw_tab(*painter, *option, has_filled_tabs(widget), colors);
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(option->rect, colors.panel);
        return painter->fillRect(bottom_of(option->rect, 1), colors.border);
    default:
        return FlatStyle::drawControl(element, option, painter, widget);
    }
}

void WindowStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                     const QWidget* widget) const {
    if (control != CC_ScrollBar)
        return FlatStyle::drawComplexControl(control, option, painter, widget);
    const bool lit = option->activeSubControls.testFlag(SC_ScrollBarSlider);
    fill_rounded(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2),
                 lit ? theme().colors().muted : theme().colors().border, 3);
}

QRect WindowStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                  const QWidget* widget) const {
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    return control == CC_ScrollBar && bar ? part_of_scroll_bar(*bar, part)
                                          : FlatStyle::subControlRect(control, option, part, widget);
}

QSize WindowStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                    const QWidget* widget) const {
    return type == CT_MenuBarItem ? contents + QSize(18, 8)
                                  : FlatStyle::sizeFromContents(type, option, contents, widget);
}

int WindowStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_TabBarTabOverlap:
    case PM_TabBarTabShiftVertical:
    case PM_ToolBarFrameWidth:
        return 0;
    case PM_ToolBarItemSpacing:
        return 2;
    case PM_ToolBarItemMargin:
        return 3;
    case PM_DockWidgetSeparatorExtent:
    case PM_ToolTipLabelFrameWidth:
        return 4;
    case PM_HeaderMargin:
        return 5;
    case PM_ScrollBarExtent:
        return 10;
    case PM_ToolBarSeparatorExtent:
        return 13;
    case PM_TabBarTabHSpace:
        return 18;
    default:
        return FlatStyle::pixelMetric(metric, option, widget);
    }
}

QIcon WindowStyle::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const {
    // Qt's is black in any theme.
    return which == SP_ToolBarHorizontalExtensionButton ? icon("expanded")
                                                        : FlatStyle::standardIcon(which, option, widget);
}

} // namespace feelbench
