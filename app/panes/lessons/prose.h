#pragma once

#include "app/widgets/math_box.h"

#include <QTextDocument>
#include <QTextObjectInterface>

namespace feelbench {

/// A text document that can hold typeset maths among its words.
class Prose : public QTextDocument, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)
public:
    /// Markdown with maths between dollar signs. HTML in it is shown as it is written.
    Prose(std::string_view markdown, const Symbols& symbols, const QFont& font, const SymbolColors& symbol_colors);

    /// The words, with the maths spelled out, for a screen reader.
    const QString& spoken() const { return spoken_; }
    void paint(QPainter& painter, const QColor& color);

    QSizeF intrinsicSize(QTextDocument* document, int position, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& rect, QTextDocument* document, int position,
                    const QTextFormat& format) override;

private:
    std::vector<MathBox> maths_;
    QString spoken_;
};

/// Markdown that shows `text` as it is.
std::string literal_markdown(std::string_view text);

/// "v velocity, m/s; ..." for the symbols of `formula` that are not yet among `explained`, which gains them.
std::string legend_markdown(const Formula& formula, const Symbols& symbols, std::vector<int>& explained);

} // namespace feelbench
