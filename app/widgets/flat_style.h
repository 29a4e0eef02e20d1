#pragma once

#include <QProxyStyle>

namespace feelbench {

struct Colors;

/// Fusion with flat menus, buttons, fields, check boxes and sliders. Its sliders jump to a click.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle();

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override;
};

/// Its PlaceholderText is the muted colour, and its BrightText that of warnings.
QPalette palette_of(const Colors& colors);

} // namespace feelbench
