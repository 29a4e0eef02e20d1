#include "app/panes/lessons/lesson_figure.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/panes/lessons/figure_painting.h"
#include "app/playback/playback.h"
#include "app/widgets/param_steps.h"
#include "app/widgets/theme.h"
#include "core/lessons/handles.h"
#include "core/lessons/still.h"

#include <QApplication>
#include <QFontInfo>

namespace feelbench {

LessonFigure::LessonFigure(Document& document, Playback& playback, QObject* parent)
    : ViewFigure(parent), document_(document), playback_(playback) {
    connect(&document, &Document::preset_changed, this, [this] { reader_.reset(); });
}

void LessonFigure::show(std::shared_ptr<const Lesson> lesson, const LessonStep& step) {
    lesson_ = std::move(lesson);
    step_ = &step;
    reader_.reset();
    symbols_ = with_free_values(lesson_->symbols, step.free_values);
    set_answered(!step.prediction());
}

void LessonFigure::set_answered(bool answered) {
    answered_ = answered;
    emit changed();
}

void LessonFigure::clear() {
    step_ = nullptr;
    lesson_.reset();
    emit changed();
}

const SymbolValues& LessonFigure::values() {
    if (!reader_)
        reader_.emplace(symbols_, document_.preset());
    const Moment& now = playback_.moment();
    return reader_->read(now.previous, now.current, now.report);
}

SymbolValues LessonFigure::values_to_tell() {
    const SymbolValues told = step_ ? figure_moment(symbols_, *step_, values(), {}, answered_).shown : values();
    return answered_ && playback_.state().tick > 0 ? told : without_simulation(symbols_, told);
}

FigureMoment LessonFigure::moment() {
    const Moment& now = playback_.moment();
    FigureMoment result = figure_moment(symbols_, *step_, values(), now.current.camera.view, answered_);
    // The bodies are drawn on their way to this tick's end, and the shapes must stay on them.
    result.values = between_ticks(symbols_, result.values, now.previous, now.current, now.report.agent, now.blend);
    result.camera.eye -= (now.current.player.position - now.previous.player.position) * (1 - now.blend);
    return result;
}

Drawing LessonFigure::drawing() {
    return step_ && !step_->figure.empty() ? draw_figure(step_->figure, moment()) : Drawing();
}

std::vector<Lettering> LessonFigure::letterings(const Drawing& drawing) const {
    const double em = QFontInfo(QApplication::font()).pixelSize() * 1.2;
    QColor plate = theme().colors().panel;
    plate.setAlphaF(0.88F);
    std::vector<Lettering> result(drawing.labels.size());
    std::ranges::transform(drawing.labels, result.begin(), [&](const Drawing::Label& label) {
        return lettering_of(label, em, theme_symbol_colors(), plate);
    });
    return result;
}

bool LessonFigure::swallows_clicks() const {
    const auto has_handle = [](const FigureShape& shape) { return !shape.dragged.empty(); };
    return step_ && (!answered_ || !step_->view.player || std::ranges::any_of(step_->figure, has_handle));
}

Range LessonFigure::range_of(int symbol) const {
    return drag_range(symbols_.at(symbol), *step_, document_.rows());
}

void LessonFigure::drag(std::size_t shape, const Projection& project, const Vec2& pointer) {
    if (!step_ || !answered_ || shape >= step_->figure.size())
        return;
    const FigureShape& held = step_->figure[shape];
    try {
        std::vector<Range> ranges(held.dragged.size());
        std::ranges::transform(held.dragged, ranges.begin(), [this](int symbol) { return range_of(symbol); });
        for (auto [index, value] : drag_handle(held, symbols_, ranges, moment(), project, pointer)) {
            const Symbol& symbol = symbols_[index];
            move(index,
                 drag_target(symbol) != DragTarget::parameter
                     ? snapped(value, symbol)
                     : Quantity::of(dragged_value(document_.rows().at(symbol.key), range_of(index), value.number())));
        }
    } catch (const Error& error) {
        document_.notify_warning(qt_text(error.what()));
    }
}

void LessonFigure::release() {
    document_.end_drag();
}

void LessonFigure::move(int symbol, const Quantity& value) {
    const std::optional<DragTarget> target = drag_target(symbols_.at(symbol));
    if (!step_ || !target)
        return;
    if (target == DragTarget::parameter) {
        document_.set_value(symbols_[symbol].key, value.number(), Document::Edit::drag);
    } else if (target == DragTarget::free_symbol) {
        symbols_[symbol].value = value;
        emit free_symbol_moved();
        emit changed();
    } else {
        // From the start of the tick on show, so that it follows even while paused.
        const double start = playback_.time() - document_.preset().dt();
        playback_.revise_take(with_input_from(playback_.take(), start, *target, Vec2(value.parts)));
        if (playback_.time() == 0 && playback_.paused())
            playback_.step(1);
    }
}

} // namespace feelbench
