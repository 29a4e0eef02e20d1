#include "app/widgets/rule/rule_text.h"

#include "app/document/qt_text.h"
#include "app/widgets/theme.h"

#include <QtWidgets>

namespace feelbench {

QFont code_font(const QFont& like) {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    font.setPixelSize(QFontInfo(like).pixelSize());
    return font;
}

class RuleText::Highlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    QHash<QString, QColor> colors;

protected:
    void highlightBlock(const QString& line) override {
        static const QRegularExpression words(R"(\w+|#.*)");
        for (const QRegularExpressionMatch& word : words.globalMatch(line))
            if (const QColor color =
                    word.captured().startsWith('#') ? theme().colors().muted : colors.value(word.captured());
                color.isValid())
                setFormat(static_cast<int>(word.capturedStart()), static_cast<int>(word.capturedLength()), color);
    }
};

RuleText::RuleText(QWidget* parent) : QPlainTextEdit(parent), highlighter_(new Highlighter(document())) {
    setObjectName("rule_text");
    setTabChangesFocus(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    document()->setDefaultFont(code_font(font()));
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &RuleText::fit_height);
    fit_height();
}

void RuleText::fit_height() {
    double height = 0;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        height += blockBoundingRect(block).height();
    const double line = QFontMetricsF(document()->defaultFont()).lineSpacing();
    setFixedHeight(qCeil(std::clamp(height, 2 * line, 60 * line) + document()->documentMargin()) + 2 * frameWidth() +
                   3);
}

void RuleText::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    fit_height();
}

void RuleText::point_at(const std::optional<TextSpan>& span, const QColor& color) {
    if (!span)
        return setExtraSelections({});
    const std::string bytes = text();
    const auto position = [&](std::size_t byte) { return static_cast<int>(qt_text(bytes.substr(0, byte)).size()); };
    QTextEdit::ExtraSelection mark{QTextCursor(document())};
    // What is missing has no letters, so the one before it is marked.
    mark.cursor.setPosition(std::max(std::min(position(span->from), position(span->to) - 1), 0));
    mark.cursor.setPosition(position(span->to), QTextCursor::KeepAnchor);
    mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    mark.format.setUnderlineColor(color);
    mark.format.setBackground(QColor(color.red(), color.green(), color.blue(), 60));
    setExtraSelections({mark});
}

void RuleText::set_name_colors(QHash<QString, QColor> colors) {
    if (colors == highlighter_->colors)
        return;
    highlighter_->colors = std::move(colors);
    const QSignalBlocker quiet(this);
    highlighter_->rehighlight();
}

void RuleText::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        document()->setDefaultFont(code_font(font()));
        fit_height();
    }
}

void RuleText::wheelEvent(QWheelEvent* event) {
    event->ignore(); // left for the scroll area round it
}

} // namespace feelbench
