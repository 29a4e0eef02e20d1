#include "app/panes/lessons/prose.h"

#include "app/document/qt_text.h"
#include "core/lessons/evaluate.h"
#include "core/lessons/lesson_text.h"

#include <QAbstractTextDocumentLayout>
#include <QFontInfo>
#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace feelbench {
namespace {

constexpr int maths_object = QTextFormat::UserObject;
constexpr int maths_index = QTextFormat::UserProperty;
/// A private-use character, which keeps the place of each piece of maths while the Markdown is read.
constexpr QChar maths_place(0xE000);
constexpr QChar zero_width_space(0x200B);

/// No line ends between a number and its unit.
QString with_bound_units(QString words) {
    static const QRegularExpression gap(R"((?<=\d) (?=(m|cm|s|Hz)\b))");
    return words.replace(gap, QChar(QChar::Nbsp));
}

/// Qt would load any file that a picture names. Those that a lesson may show are passages of their own.
void replace_pictures_with_their_words(QTextDocument& document) {
    for (QTextCursor found(&document);
         !(found = document.find(QChar(QChar::ObjectReplacementCharacter), found)).isNull();)
        found.insertText(found.charFormat().stringProperty(QTextFormat::ImageAltText), {});
}

/// Qt's own look is a double border with no room inside it.
void style_tables(QTextDocument& document, double em) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(0);
            format.setCellSpacing(0);
            format.setCellPadding(0.3 * em);
            format.setTopMargin(0.4 * em);
            table->setFormat(format);
        }
    }
}

} // namespace

Prose::Prose(std::string_view markdown, const Symbols& symbols, const QFont& font, const SymbolColors& symbol_colors) {
    const double em = QFontInfo(font).pixelSize();
    QString words;
    QStringList said;
    try {
        std::vector<std::string> pieces = split_at_maths(markdown);
        for (std::size_t index = 0; index < pieces.size(); index += 2) {
            words += with_bound_units(qt_text(pieces[index]).remove(maths_place));
            if (index + 1 == pieces.size())
                break;
            Notation notation = typeset_in_text(pieces[index + 1], symbols);
            // A line may break after any object, so the punctuation that follows goes into it.
            std::string& next = pieces[index + 2];
            const std::size_t stops = next.find_first_not_of(".,:;?");
            notation.parts.push_back({.kind = Notation::Kind::upright, .text = next.substr(0, stops)});
            next.erase(0, stops);
            maths_.push_back(lay_out(notation, em * 1.05, symbol_colors));
            said << qt_text(plain_text(notation));
            words += maths_place;
        }
    } catch (const Error&) {
        // Only a teacher's advice is not checked when the lesson is read, and it is still worth showing.
        words = qt_text(literal_markdown(markdown));
        said.clear();
    }
    setDefaultFont(font);
    setDocumentMargin(0);
    setIndentWidth(1.4 * em);
    setMarkdown(words, MarkdownFeatures(MarkdownDialectGitHub) | MarkdownNoHTML);
    replace_pictures_with_their_words(*this);
    documentLayout()->registerHandler(maths_object, this);

    spoken_ = toPlainText();
    QTextCursor edits(this);
    edits.beginEditBlock(); // so that it is laid out once
    style_tables(*this, em);
    QTextCursor cursor(this);
    for (int index = 0; index < said.size() && !(cursor = find(maths_place, cursor)).isNull(); ++index) {
        QTextCharFormat format;
        format.setFont(font);
        format.setObjectType(maths_object);
        format.setProperty(maths_index, index);
        const QTextCharFormat around = cursor.charFormat();
        cursor.insertText(QChar(QChar::ObjectReplacementCharacter), format);
        // A line of nothing but maths would have no descent, and sit too low.
        cursor.insertText(zero_width_space, around);
        spoken_.replace(spoken_.indexOf(maths_place), 1, said[index]);
    }
    for (QTextBlock block = begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat spacing;
        spacing.setLineHeight(1.4 * em, QTextBlockFormat::MinimumHeight);
        spacing.setTopMargin(
            block == begin() || QTextCursor(block).currentTable() ? 0 : (block.textList() ? 0.3 : 0.6) * em);
        spacing.setBottomMargin(0);
        QTextCursor(block).mergeBlockFormat(spacing);
    }
    edits.endEditBlock();
}

void Prose::paint(QPainter& painter, const QColor& color) {
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, color);
    documentLayout()->draw(&painter, context);
}

// An object stands on the baseline. What is below that, or far above, reaches into the space between the lines.
QSizeF Prose::intrinsicSize(QTextDocument* /*document*/, int /*position*/, const QTextFormat& format) {
    const MathBox& box = maths_.at(format.intProperty(maths_index));
    return {box.width, std::min<double>(box.ascent, QFontMetrics(defaultFont()).ascent())};
}

void Prose::drawObject(QPainter* painter, const QRectF& rect, QTextDocument* /*document*/, int /*position*/,
                       const QTextFormat& format) {
    const MathBox& box = maths_.at(format.intProperty(maths_index));
    box.paint(*painter, rect.bottomLeft());
}

std::string literal_markdown(std::string_view text) {
    std::string markdown;
    for (const char c : text) {
        if (c == '`')
            markdown += "&#96;";
        else if (std::string_view("\\*_[]<>#$&|~!-+.").find(c) != std::string_view::npos)
            markdown += {'\\', c};
        else
            markdown += c;
    }
    return markdown;
}

std::string legend_markdown(const Formula& formula, const Symbols& symbols, std::vector<int>& explained) {
    const std::size_t known = explained.size();
    collect_symbols(formula.left, explained);
    collect_symbols(formula.right, explained);
    if (formula.condition)
        collect_symbols(*formula.condition, explained);
    std::string legend;
    for (const int index : std::span(explained).subspan(known))
        if (const Symbol& symbol = symbols.at(index); !symbol.label.empty())
            legend += (legend.empty() ? "$" : ";\u2002 $") + symbol.name + "$\u00a0" + literal_markdown(symbol.label);
    return legend;
}

} // namespace feelbench
