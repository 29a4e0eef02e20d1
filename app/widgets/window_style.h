#pragma once

#include "app/widgets/flat_style.h"

namespace feelbench {

/// Adds to FlatStyle what is round the controls: bars, separators, tabs, headers, scroll bars and tooltips.
/// A style sheet would be shorter, but Qt keeps its rules for each widget, which comes to 17 MB.
class WindowStyle final : public FlatStyle {
public:
    using FlatStyle::polish;
    void polish(QWidget* widget) override;

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override;

    /// The property of a tab bar whose selected tab is filled, not underlined.
    static constexpr const char* filled_tabs = "filled_tabs";
};

} // namespace feelbench
