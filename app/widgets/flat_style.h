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

QPalette palette_of(const Colors& colors);
/// For the frames round the panes, and for labels with a "role" property.
QString style_sheet_of(const Colors& colors, double point_size);

} // namespace feelbench
