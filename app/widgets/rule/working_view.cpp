#include "app/widgets/rule/working_view.h"

#include "app/document/qt_text.h"
#include "app/widgets/theme.h"

#include <QPainter>
#include <QResizeEvent>

namespace feelbench {
namespace {

constexpr double line_gap = 4;

/// Starts a new piece at each sign that is not inside a bracket or a fraction.
void split_at_signs(const Notation& notation, std::vector<Notation>& pieces) {
    if (notation.kind == Notation::Kind::row && notation.color.empty()) {
        for (const Notation& part : notation.parts)
            split_at_signs(part, pieces);
        return;
    }
    if (pieces.empty() || notation.kind == Notation::Kind::sign)
        pieces.emplace_back();
    pieces.back().parts.push_back(notation);
}

/// What is too wide even on a line of its own is made smaller.
double scale_to_fit(const MathBox& line, double width) {
    return std::min(1.0, width / std::max(line.width, 1.0));
}

bool same_values(const SymbolValues& a, const SymbolValues& b) {
    return std::ranges::equal(a, b, {}, &Quantity::parts, &Quantity::parts);
}

} // namespace

WorkingView::WorkingView(QWidget* parent) : FlowingWidget(parent) {
    setObjectName("working");
    connect(&theme(), &Theme::changed, this, &WorkingView::start_afresh);
}

void WorkingView::show_rule(const std::shared_ptr<const Program>& program, const SymbolValues& values) {
    const bool another = program != program_;
    if (!another && same_values(values, values_))
        return;
    values_ = values;
    if (!another)
        return set_type();
    program_ = program;
    symbols_ = symbols_of(*program);
    start_afresh();
}

void WorkingView::start_afresh() {
    paragraphs_.clear();
    set_type();
}

void WorkingView::set_type() {
    if (!program_)
        return;
    const std::vector<WorkedLine> lines = work_out(*program_, symbols_, values_.empty() ? nullptr : &values_);
    paragraphs_.resize(2 * lines.size());
    auto paragraph = paragraphs_.begin();
    std::string spoken;
    bool grew = false;
    const auto fill = [&](const Notation& notation, bool indented) {
        std::vector<Notation> pieces;
        split_at_signs(notation, pieces);
        *paragraph = {.indented = indented, .room = paragraph->room};
        for (const Notation& piece : pieces)
            paragraph->pieces.push_back(
                lay_out(piece, fontInfo().pixelSize() * (indented ? 0.95 : 1.1), theme_symbol_colors()));
        const double height = height_of(*paragraph, width());
        grew = std::exchange(paragraph->room, height) < height || grew;
        spoken += plain_text(notation) + (indented ? "\n" : "");
        ++paragraph;
    };
    for (const WorkedLine& line : lines) {
        fill({.parts = {line.name, line.letters}}, false);
        fill({.parts = {line.numbers, line.result}}, true);
    }
    setAccessibleDescription(qt_text(spoken));
    if (grew)
        updateGeometry();
    update();
}

std::vector<MathBox> WorkingView::lines_of(const Paragraph& paragraph, double width) const {
    const double indent = fontInfo().pixelSize();
    std::vector<MathBox> lines;
    for (const MathBox& piece : paragraph.pieces) {
        if (lines.empty() || lines.back().width + piece.width > width)
            lines.push_back({.width = paragraph.indented || !lines.empty() ? indent : 0});
        lines.back().append(piece);
    }
    return lines;
}

double WorkingView::height_of(const Paragraph& paragraph, double width) const {
    double height = 0;
    for (const MathBox& line : lines_of(paragraph, width))
        height += line.height() * scale_to_fit(line, width) + line_gap;
    return std::max(height, width == this->width() ? paragraph.room : 0);
}

int WorkingView::heightForWidth(int width) const {
    double height = 0;
    for (const Paragraph& paragraph : paragraphs_)
        height += height_of(paragraph, width);
    return qCeil(height);
}

void WorkingView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    double top = line_gap / 2;
    for (const Paragraph& paragraph : paragraphs_) {
        double y = top;
        for (const MathBox& line : lines_of(paragraph, width())) {
            const double scale = scale_to_fit(line, width());
            painter.save();
            painter.translate(0, y);
            painter.scale(scale, scale);
            line.paint(painter, {0, line.ascent});
            painter.restore();
            y += line.height() * scale + line_gap;
        }
        top += height_of(paragraph, width());
    }
}

void WorkingView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange)
        start_afresh();
    QWidget::changeEvent(event);
}

void WorkingView::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width())
        start_afresh();
}

} // namespace feelbench
