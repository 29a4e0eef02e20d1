#include "app/panes/lessons/formula_view.h"

#include "app/document/qt_text.h"
#include "app/widgets/theme.h"
#include "core/lessons/evaluate.h"

#include <QEvent>
#include <QPainter>

namespace feelbench {
namespace {

Notation upright_words(const QString& text) {
    return {.kind = Notation::Kind::upright, .text = text.toStdString()};
}

} // namespace

Notation right_side(const Formula& formula, const Symbols& symbols) {
    return after_sign(formula.exact ? "=" : "≈", typeset(formula.right, symbols));
}

Notation condition_of(const Formula& formula, const Symbols& symbols) {
    if (!formula.condition)
        return {};
    return {.parts = {upright_words(FormulaView::tr("if ")), typeset(*formula.condition, symbols, {.in_text = true})}};
}

FormulaView::FormulaView(const Formula& formula, const Symbols& symbols, QWidget* parent)
    : FlowingWidget(parent), formula_(formula), symbols_(symbols) {
    setObjectName("formula");
    for (const Symbol& symbol : symbols)
        values_.push_back(Quantity::unknown(symbol.size));
    connect(&theme(), &Theme::changed, this, &FormulaView::set_letters);
    set_letters();
}

void FormulaView::set_values(const SymbolValues& values, bool some_hidden) {
    some_hidden_ = some_hidden;
    values_ = values;
    set_numbers();
}

bool FormulaView::fill(Piece& piece, const Notation& notation, double share, const QColor& color) {
    const SymbolColors symbol_colors = [&](const std::string& name) {
        return name.empty() ? color : theme_symbol_colors()(name);
    };
    piece.box = lay_out(notation, fontInfo().pixelSize() * share, symbol_colors);
    const QSizeF before(piece.room.width, piece.room.height());
    piece.room.place({piece.box.width, piece.box.ascent, piece.box.descent}, {});
    return before != QSizeF(piece.room.width, piece.room.height());
}

void FormulaView::set_letters() {
    left_ = right_ = condition_ = working_ = result_ = verdict_ = {};
    const Notation left = typeset(formula_.left, symbols_);
    const Notation right = right_side(formula_, symbols_);
    fill(left_, left, 1.5, theme().colors().text);
    fill(right_, right, 1.5, theme().colors().text);
    fill(condition_, condition_of(formula_, symbols_), 1.05, theme().colors().muted);
    setAccessibleName(qt_text(plain_text(left) + plain_text(right)));
    set_numbers();
}

void FormulaView::set_numbers() {
    const Colors& colors = theme().colors();
    const FormulaResult result = evaluate(formula_, values_);
    applies_ = result.applies;
    const Notation working = after_sign("=", typeset(formula_.right, symbols_, {.values = &values_}));
    const Notation answer = after_sign("=", typeset_value(result.computed, formula_.left, symbols_));
    const Notation simulated = typeset_value(result.simulated, formula_.left, symbols_, true);
    const bool alike =
        plain_text(simulated) == plain_text(typeset_value(result.computed, formula_.left, symbols_, true));
    Notation verdict = some_hidden_ ? Notation{} : upright_words(tr("does not apply on this tick"));
    // A formula of nothing but sliders has no simulation to agree with.
    if (applies_ && result.agrees() && evaluate(formula_, without_simulation(symbols_, values_)).applies)
        verdict = {};
    else if (applies_)
        verdict = {.parts = {upright_words(result.agrees() ? tr("✓ simulation: ")
                                           : alike         ? tr("≈ simulation: ")
                                                           : tr("≠ simulation: ")),
                             simulated}};
    const QColor tone = !applies_ ? colors.muted : result.agrees() || alike ? colors.good : colors.warning;

    bool grew = fill(working_, working, 1.25, colors.text);
    grew |= fill(result_, answer, 1.25, colors.text);
    grew |= fill(verdict_, verdict, 1, tone);
    setAccessibleDescription(qt_text(plain_text(working) + plain_text(answer) + "; " + plain_text(verdict)));
    if (grew)
        updateGeometry();
    update();
}

FormulaView::Arrangement FormulaView::arrange(double width) const {
    Arrangement arrangement;
    const double gap = 0.4 * fontInfo().pixelSize();
    const auto add_line = [&](double x, const std::vector<const Piece*>& pieces) {
        MathBox line{.width = x};
        for (const Piece* piece : pieces)
            line.append(piece->room);
        const double top = arrangement.pieces.empty() ? 1 : arrangement.size.height() + gap;
        for (const Piece* piece : pieces) {
            x += piece == &condition_ && pieces.size() > 1 ? 3 * gap : 0;
            arrangement.pieces.emplace_back(piece, QPointF(x, top + line.ascent));
            x += piece->room.width;
        }
        arrangement.size = {std::max(arrangement.size.width(), x + 1), top + line.height() + 1};
    };
    const bool short_heading = left_.room.width + right_.room.width + 3 * gap + condition_.room.width < width;
    add_line(0, short_heading ? std::vector{&left_, &right_, &condition_} : std::vector{&left_, &right_});
    if (!short_heading && formula_.condition)
        add_line(left_.room.width, {&condition_});

    // The equals signs line up if there is room, and the result has a line of its own if there is not.
    const bool one_line = working_.room.width + result_.room.width < width * 1.15;
    const double spare = width - 1 - working_.room.width - (one_line ? result_.room.width : 0);
    const double indent = spare >= left_.room.width ? left_.room.width : 0;
    add_line(indent, one_line ? std::vector{&working_, &result_} : std::vector{&working_});
    if (!one_line)
        add_line(indent, {&result_});
    add_line(std::max(0.0, std::max(width, arrangement.size.width()) - 1 - verdict_.room.width), {&verdict_});
    return arrangement;
}

int FormulaView::heightForWidth(int width) const {
    const QSizeF size = arrange(width).size;
    return qCeil(size.height() * std::min(1.0, width / size.width()));
}

void FormulaView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Arrangement arrangement = arrange(width());
    const double scale = std::min(1.0, width() / arrangement.size.width());
    painter.scale(scale, scale);
    for (const auto& [piece, at] : arrangement.pieces) {
        painter.setOpacity(applies_ || (piece != &working_ && piece != &result_) ? 1 : 0.35);
        piece->box.paint(painter, at + QPointF(piece == &verdict_ ? piece->room.width - piece->box.width : 0, 0));
    }
}

void FormulaView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange)
        set_letters();
    QWidget::changeEvent(event);
}

} // namespace feelbench
