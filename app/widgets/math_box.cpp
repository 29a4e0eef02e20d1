#include "app/widgets/math_box.h"

#include "app/document/qt_text.h"
#include "app/widgets/theme.h"
#include "core/runs/channels.h"

#include <QFontMetricsF>
#include <QPainter>

namespace feelbench {
namespace {

/// Every length here is in ems, and the proportions are those usual in printed maths.
class MathLayout {
    using enum Notation::Kind;

public:
    MathLayout(double em, QColor color, const SymbolColors& symbol_colors)
        : em_(em), color_(color), symbol_colors_(symbol_colors) {}

    MathBox box(const Notation& notation) const {
        const MathLayout inked(em_, notation.color.empty() ? color_ : symbol_colors_(notation.color), symbol_colors_);
        return inked.arrange(notation);
    }

private:
    MathBox arrange(const Notation& notation) const {
        const auto& parts = notation.parts;
        switch (notation.kind) {
        case upright:
        case italic:
            return letters(notation.text, notation.kind == italic, 0);
        case sign:
            return letters(notation.text, false, 0.24);
        case fraction:
            return over(box(parts[0]), box(parts[1]));
        case root:
            return radical(box(parts[0]));
        case superscript:
        case subscript:
            return scripted(notation);
        case arrow:
            return with_arrow(box(parts[0]));
        case brackets:
        case bars:
            return fenced(box(parts[0]), notation.kind == brackets);
        case column:
            return stacked(parts);
        case row:
            break;
        }
        MathBox line;
        for (const Notation& part : parts)
            line.append(box(part));
        return line;
    }

    MathLayout scaled(double share) const { return {em_ * share, color_, symbol_colors_}; }
    /// The height of a minus sign, on which fractions and brackets are centred.
    double axis() const { return 0.31 * em_; }
    double rule() const { return std::max(0.9, 0.055 * em_); }
    void stroke(MathBox& box, const QPainterPath& path) const { box.strokes.push_back({path, rule(), color_}); }

    MathBox letters(const std::string& text, bool slanted, double room) const {
        QFont font;
        font.setFamilies({"Cambria", "STIX Two Text", "DejaVu Serif", "Times New Roman"});
        font.setStyleHint(QFont::Serif);
        font.setHintingPreference(QFont::PreferNoHinting);
        font.setPixelSize(std::max(1, qRound(em_)));
        font.setItalic(slanted);
        const QString glyphs = qt_text(text);
        const double advance = QFontMetricsF(font).horizontalAdvance(glyphs) + (slanted ? 0.05 * em_ : 0);
        const bool is_short = slanted && QStringView(u"acegmnopqrsuvwxyzαγμρστω").contains(glyphs);
        return {.width = advance + 2 * room * em_,
                .ascent = (is_short ? 0.55 : 0.76) * em_,
                .descent = 0.2 * em_,
                .runs = {{{room * em_, 0}, glyphs, font, color_}}};
    }

    MathBox over(const MathBox& top, const MathBox& bottom) const {
        const double gap = 0.16 * em_;
        MathBox whole{.width = std::max(top.width, bottom.width) + 0.4 * em_};
        whole.place(top, {(whole.width - top.width) / 2, -axis() - gap - top.descent});
        whole.place(bottom, {(whole.width - bottom.width) / 2, -axis() + gap + std::max(bottom.ascent, 0.7 * em_)});
        QPainterPath bar({0.1 * em_, -axis()});
        bar.lineTo(whole.width - 0.1 * em_, -axis());
        stroke(whole, bar);
        return whole;
    }

    MathBox radical(const MathBox& inside) const {
        const double top = -inside.ascent - 0.14 * em_;
        const double bottom = inside.descent - 0.08 * em_;
        MathBox whole{.width = inside.width + 0.85 * em_, .ascent = rule() - top};
        whole.place(inside, {0.68 * em_, 0});
        QPainterPath tick({0.04 * em_, bottom - 0.42 * em_});
        tick.lineTo(0.16 * em_, bottom - 0.5 * em_);
        tick.lineTo(0.36 * em_, bottom);
        tick.lineTo(0.6 * em_, top);
        tick.lineTo(whole.width - 0.08 * em_, top);
        stroke(whole, tick);
        return whole;
    }

    MathBox scripted(const Notation& notation) const {
        const Notation& base = notation.parts[0];
        const bool raised = notation.kind == superscript;
        MathBox whole = box(base);
        const MathBox script = scaled(0.7).box(notation.parts[1]);
        // An exponent sits over an index, and not beyond it.
        const bool stacks = raised && base.kind == subscript && base.parts[0].kind == italic;
        const double x = stacks ? box(base.parts[0]).width : whole.width - (raised ? 0 : 0.04 * em_);
        whole.place(script, {x, raised ? -std::max(0.42 * em_, whole.ascent - 0.36 * em_) : 0.2 * em_});
        whole.width += 0.04 * em_;
        return whole;
    }

    MathBox with_arrow(MathBox letter) const {
        const QPointF tip(letter.width - 0.02 * em_, -letter.ascent - 0.15 * em_);
        QPainterPath path({0.12 * em_, tip.y()});
        path.lineTo(tip);
        path.moveTo(tip - QPointF(0.15, 0.09) * em_);
        path.lineTo(tip);
        path.lineTo(tip - QPointF(0.15, -0.09) * em_);
        stroke(letter, path);
        letter.ascent += 0.26 * em_;
        return letter;
    }

    MathBox fenced(const MathBox& inside, bool curved) const {
        const double reach = std::max({inside.ascent - axis(), inside.descent + axis(), 0.48 * em_}) + 0.04 * em_;
        const double bow = curved ? std::min(0.12 * em_ + 0.12 * reach, 0.3 * em_) : 0;
        const double side = curved ? bow + 0.16 * em_ : 0.26 * em_;
        MathBox whole{.width = inside.width + 2 * side, .ascent = axis() + reach, .descent = reach - axis()};
        whole.place(inside, {side, 0});
        for (const double direction : {1.0, -1.0}) {
            const double outer = direction > 0 ? 0.1 * em_ : whole.width - 0.1 * em_;
            QPainterPath fence({outer + direction * bow, -axis() - reach});
            fence.quadTo(outer - direction * bow, -axis(), outer + direction * bow, -axis() + reach);
            stroke(whole, fence);
        }
        return whole;
    }

    MathBox stacked(const std::vector<Notation>& entries) const {
        std::vector<MathBox> boxes;
        MathBox whole;
        const double gap = 0.14 * em_;
        double height = -gap;
        for (const Notation& entry : entries) {
            boxes.push_back(scaled(0.94).box(entry));
            boxes.back().ascent = std::max(boxes.back().ascent, 0.72 * em_);
            whole.width = std::max(whole.width, boxes.back().width);
            height += boxes.back().height() + gap;
        }
        double top = -axis() - height / 2;
        for (const MathBox& entry : boxes) {
            whole.place(entry, {(whole.width - entry.width) / 2, top + entry.ascent});
            top += entry.height() + gap;
        }
        return whole;
    }

    double em_;
    QColor color_;
    const SymbolColors& symbol_colors_;
};

} // namespace

SymbolColors theme_symbol_colors() {
    return [](const std::string& name) {
        if (name.empty())
            return theme().colors().text;
        return find_channel(name) ? theme().channel_color(name) : theme().mark_color(name);
    };
}

void MathBox::place(const MathBox& box, QPointF at) {
    for (const Run& run : box.runs)
        runs.emplace_back(run).at += at;
    for (const Stroke& stroke : box.strokes)
        strokes.emplace_back(stroke).path.translate(at);
    width = std::max(width, at.x() + box.width);
    ascent = std::max(ascent, box.ascent - at.y());
    descent = std::max(descent, box.descent + at.y());
}

void MathBox::paint(QPainter& painter, QPointF origin) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(origin);
    for (const Run& run : runs) {
        painter.setFont(run.font);
        painter.setPen(run.color);
        painter.drawText(run.at, run.text);
    }
    for (const Stroke& stroke : strokes)
        painter.strokePath(stroke.path,
                           QPen(stroke.color, stroke.thickness, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

MathBox lay_out(const Notation& notation, double em, const SymbolColors& symbol_colors) {
    return MathLayout(em, symbol_colors(""), symbol_colors).box(notation);
}

} // namespace feelbench
