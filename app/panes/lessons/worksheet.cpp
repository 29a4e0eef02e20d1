#include "app/panes/lessons/worksheet.h"

#include "app/document/qt_text.h"
#include "app/panes/lessons/course.h"
#include "app/panes/lessons/figure_painting.h"
#include "app/panes/lessons/formula_view.h"
#include "app/panes/lessons/picture_view.h"
#include "app/panes/lessons/prose.h"
#include "app/widgets/param_text.h"
#include "app/widgets/pdf_page.h"
#include "core/io/output_file.h"
#include "core/lessons/marking.h"
#include "core/lessons/scenario.h"
#include "core/lessons/still.h"

#include <QAbstractTextDocumentLayout>
#include <QFontDatabase>
#include <QPainter>
#include <QPdfWriter>

namespace feelbench {
namespace {

// Lengths are in pixels at 96 to the inch.
constexpr int body_type = 13;
constexpr int small_type = 11;
constexpr double footer_height = 28;

QColor black_ink(const std::string& /*name*/) {
    return Qt::black;
}

QFont paper_font(int size) {
    QFont font;
    font.setPixelSize(size);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// A block across the page, which is not split.
struct Block {
    double height = 0;
    std::function<void(QPainter&)> paint;
    bool keep_with_next = false;
    bool ends_page = false;
};

class WorksheetComposer {
public:
    WorksheetComposer(const Lesson& lesson, Copy copy, double width)
        : lesson_(lesson), answers_(copy == Copy::teacher), width_(width) {}

    std::vector<Block> compose() {
        add_words(bold(numbered_title(lesson_)), 22);
        if (answers_)
            add_words("*Teacher's copy, with answers*");
        else
            add_blank("Name and date");
        add_words(lesson_.summary);
        for (const LessonStep& step : lesson_.steps)
            add_step(step);
        return std::move(blocks_);
    }

private:
    static std::string bold(std::string_view text) { return "**" + literal_markdown(text) + "**"; }

    Block& add_words(const std::string& markdown, int size = body_type, double indent = 0) {
        auto prose = std::make_shared<Prose>(markdown, lesson_.symbols, paper_font(size), black_ink);
        prose->setUseDesignMetrics(true);
        prose->setTextWidth(width_ - indent);
        return blocks_.emplace_back(Block{prose->size().height() + 6, [prose, indent](QPainter& painter) {
                                              painter.translate(indent, 0);
                                              prose->paint(painter, Qt::black);
                                          }});
    }

    /// A label, and a line to write on or else the answer.
    void add_blank(const std::string& label, const std::string& answer = {}) {
        if (!answer.empty()) {
            add_words(literal_markdown(label) + ": " + bold(answer), body_type, 18);
            return;
        }
        blocks_.push_back({32, [label = qt_text(label), width = width_](QPainter& painter) {
                               painter.setFont(paper_font(body_type));
                               painter.drawText(QPointF(0, 21), label);
                               painter.setPen(QPen(Qt::gray, 0.6));
                               painter.drawLine(
                                   QLineF(painter.fontMetrics().horizontalAdvance(label + " "), 23, width, 23));
                           }});
    }

    /// As it is typed, and not as Markdown.
    void add_rule(const std::string& label, const std::string& rule) {
        add_words(literal_markdown(label) + ":").keep_with_next = true;
        QFont font = paper_font(small_type + 1);
        font.setFamily(QFontDatabase::systemFont(QFontDatabase::FixedFont).family());
        auto lines = std::make_shared<QTextDocument>(qt_text(rule));
        lines->setDefaultFont(font);
        lines->setUseDesignMetrics(true);
        lines->setTextWidth(width_ - 18);
        blocks_.push_back({lines->size().height() + 6, [lines](QPainter& painter) {
                               QAbstractTextDocumentLayout::PaintContext context;
                               context.palette.setColor(QPalette::Text, Qt::black);
                               painter.translate(18, 0);
                               lines->documentLayout()->draw(&painter, context);
                           }});
    }

    void add_control(const LessonControl& control, const Param& param, const std::optional<Value>& answer) {
        const std::string label = control.label.empty() ? param.label : control.label;
        const std::string text = answer ? value_text(*answer) : "";
        if (!param.is_formula) {
            add_blank(label_with(label, control.unit.value_or(std::string(param.unit))),
                      param.kind == Param::Kind::choice ? choice_text(text).toStdString() : text);
        } else if (answer) {
            add_rule(label, text);
        } else {
            add_rule(label + ", at the start", value_text(param.get()));
            for (const char* line : {"Your lines", "", "", ""})
                add_blank(line);
        }
    }

    void add_formula(const Formula& formula, std::vector<int>& explained) {
        const Symbols& symbols = lesson_.symbols;
        MathBox box = lay_out({.parts = {typeset(formula.left, symbols), right_side(formula, symbols)}}, 16, black_ink);
        box.width += 24;
        box.append(lay_out(condition_of(formula, symbols), body_type, black_ink));
        const double scale = std::min(1.0, (width_ - 36) / box.width);
        const std::string legend = legend_markdown(formula, symbols, explained);
        const auto paint = [box, scale](QPainter& painter) {
            painter.translate(36, 3);
            painter.scale(scale, scale);
            box.paint(painter, {0, box.ascent});
        };
        blocks_.push_back({box.height() * scale + 10, paint, !legend.empty()});
        if (!legend.empty())
            add_words(legend, small_type, 36);
    }

    void add_picture(const LessonPassage& picture) {
        const QImage image = image_of(picture);
        if (image.isNull()) {
            add_words(literal_markdown(picture.text));
            return;
        }
        const QSizeF size =
            QSizeF(image.size()).scaled(QSizeF(image.size()).boundedTo({width_, 280}), Qt::KeepAspectRatio);
        blocks_.push_back({size.height() + 10, [image, area = QRectF({(width_ - size.width()) / 2, 2}, size)](
                                                   QPainter& painter) { painter.drawImage(area, image); }});
    }

    void add_figure(const LessonStep& step, bool answered) {
        if (step.figure.empty())
            return;
        const Drawing drawing = draw_figure(step.figure, find_still(lesson_, step, answered).moment);
        if (drawing.strokes.empty() && drawing.labels.empty())
            return;
        const Lettering figure = printed_figure(drawing, answered ? step.view : step.still_view, width_);
        blocks_.push_back({figure.size.height() + 4, figure.paint, !answered});
    }

    void add_prediction(const LessonStep& step, const LessonPassage& prediction) {
        if (!answers_)
            add_figure(step, false);
        add_words("**Predict.** " + prediction.text).keep_with_next = true;
        for (const Choice& choice : prediction.choices) {
            const std::string reply = answers_ && !choice.reply.empty() ? " — " + choice.reply : "";
            add_words((answers_ && choice.correct ? "☑\u2002" : "☐\u2002") + choice.text + reply, body_type, 18)
                .keep_with_next = true;
        }
        if (answers_)
            return;
        add_blank("Because");
        // What comes next builds on the answer, and often states it.
        blocks_.back().keep_with_next = true;
        add_words("*Make your prediction before you turn the page.*", small_type).ends_page = true;
    }

    void add_heading(const LessonStep& step, const std::string& suffix = {}) {
        blocks_.push_back({12, [](QPainter&) {}, true});
        add_words(bold(std::to_string(&step - lesson_.steps.data() + 1) + ". " + step.title + suffix), 16)
            .keep_with_next = true;
    }

    void add_step(const LessonStep& step) {
        const std::size_t first_block = blocks_.size();
        add_heading(step);
        std::vector<int> explained;
        const bool held_back = step.prediction() && !answers_;
        for (const LessonPassage& passage : step.passages) {
            if (passage.kind == LessonPassage::Kind::formula)
                add_formula(passage.formula, explained);
            else if (passage.kind == LessonPassage::Kind::picture)
                add_picture(passage);
            else if (passage.kind == LessonPassage::Kind::prediction)
                add_prediction(step, passage);
            else
                add_words(passage.text);
            if (held_back && &passage == step.prediction())
                break;
        }
        if (held_back) {
            keep_together(std::span(blocks_).first(blocks_.size() - 1).subspan(first_block));
            add_heading(step, ", continued");
            add_blank("What happened");
            for (const LessonPassage& passage :
                 std::span(step.passages).subspan(step.prediction() - step.passages.data()))
                if (passage.kind == LessonPassage::Kind::formula)
                    add_formula(passage.formula, explained);
        } else {
            add_figure(step, true);
        }
        if (!explained.empty() && !answers_)
            add_blank("Check it with one tick's numbers");
        if (&step != &lesson_.challenge()) {
            add_rules(step);
            return add_measures(step);
        }
        add_challenge(step);
        keep_together(std::span(blocks_).subspan(first_block));
    }

    static void keep_together(std::span<Block> blocks) {
        for (Block& block : blocks)
            block.keep_with_next = true;
    }

    void add_rules(const LessonStep& step) {
        Preset preset = preset_for(lesson_.start, step.scenario);
        const ParamTable table = parameters(preset);
        for (const LessonControl& control : step.controls)
            if (const Param& param = table.at(control.key); param.is_formula)
                add_control(control, param, std::nullopt);
    }

    void add_measures(const LessonStep& step) {
        const std::vector<double> values = answers_
                                               ? run_measures(with_free_values(lesson_.symbols, step.free_values),
                                                              preset_for(lesson_.start, step.scenario), step.measures)
                                               : std::vector<double>();
        for (std::size_t index = 0; index < step.measures.size(); ++index) {
            const Measure& measure = step.measures[index];
            add_blank(answers_ ? measure.label : label_with(measure.label, measure.unit),
                      answers_ ? measured_text(measure, values[index]) : "");
        }
    }

    void add_challenge(const LessonStep& step) {
        const Attempt solved = answers_ ? mark_submission(lesson_, {lesson_.folder / "solution.json"}) : Attempt{};
        const bool known = !solved.measured.empty();
        Preset start = challenge_start(lesson_);
        const ParamTable table = parameters(start);
        add_words(known ? "**One solution**" : "**Your values**").keep_with_next = true;
        for (std::size_t index = 0; index < step.controls.size(); ++index) {
            const LessonControl& control = step.controls[index];
            add_control(control, table.at(control.key),
                        known ? std::optional(solved.values[index].second) : std::nullopt);
        }
        add_words(known ? "**What it measures**" : "**What the check measured**").keep_with_next = true;
        for (std::size_t index = 0; index < step.measures.size(); ++index) {
            const Measure& goal = step.measures[index];
            add_blank(label_with(goal.label, wanted_text(goal)),
                      known ? measured_text(goal, solved.measured[index]) : "");
        }
        for (std::size_t index = 0; answers_ && index < step.hints.size(); ++index)
            add_words("**Hint " + std::to_string(index + 1) + ".** " + step.hints[index]);
        if (!answers_)
            add_blank("Why your values work");
    }

    static std::string label_with(const std::string& label, std::string_view note) {
        return note.empty() ? label : label + " (" + std::string(note) + ")";
    }

    const Lesson& lesson_;
    bool answers_;
    double width_;
    std::vector<Block> blocks_;
};

std::vector<std::span<const Block>> paginate(std::span<const Block> blocks, double page_height) {
    std::vector<std::span<const Block>> pages;
    while (!blocks.empty()) {
        std::size_t fitting = 1;
        double used = blocks[0].height;
        while (fitting < blocks.size() && !blocks[fitting - 1].ends_page &&
               used + blocks[fitting].height <= page_height)
            used += blocks[fitting++].height;
        std::size_t taken = fitting;
        while (taken > 0 && taken < blocks.size() && blocks[taken - 1].keep_with_next)
            --taken;
        pages.push_back(blocks.first(taken > 0 ? taken : fitting));
        blocks = blocks.subspan(pages.back().size());
    }
    return pages;
}

void paint_page(QPainter& painter, std::span<const Block> blocks, double page_height) {
    double top = 0;
    for (const Block& block : blocks) {
        // A paragraph longer than a page is shrunk to fit it.
        const double scale = std::min(1.0, page_height / block.height);
        painter.save();
        painter.translate(0, top);
        painter.scale(scale, scale);
        block.paint(painter);
        painter.restore();
        top += block.height;
    }
}

} // namespace

void write_worksheet(const Lesson& lesson, Copy copy, const Path& file) {
    const auto paint = [&](QPdfWriter& pdf) {
        pdf.setPageMargins({20, 18, 20, 14}, QPageLayout::Millimeter);
        const std::vector<Block> blocks = WorksheetComposer(lesson, copy, pdf.width()).compose();
        const auto pages = paginate(blocks, pdf.height() - footer_height);
        QPainter painter(&pdf);
        for (std::size_t page = 0; page < pages.size(); ++page) {
            if (page > 0)
                pdf.newPage();
            paint_page(painter, pages[page], pdf.height() - footer_height);
            const QRectF sheet(0, 0, pdf.width(), pdf.height());
            painter.setFont(paper_font(small_type));
            painter.drawText(sheet, Qt::AlignBottom | Qt::AlignLeft, "Feelbench · " + qt_text(lesson.title));
            painter.drawText(sheet, Qt::AlignBottom | Qt::AlignRight,
                             QString("%1 / %2").arg(page + 1).arg(pages.size()));
        }
    };
    write_file(file, pdf_bytes(qt_text(lesson.title), paint));
}

} // namespace feelbench
