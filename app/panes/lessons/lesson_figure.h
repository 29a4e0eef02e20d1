#pragma once

#include "app/document/view_figure.h"
#include "core/lessons/drawing.h"
#include "core/lessons/lesson.h"

namespace feelbench {

class Document;
class Playback;

/// The symbols of the step on show, as the simulation and the student have made them, and the figure that they draw.
class LessonFigure : public ViewFigure {
    Q_OBJECT
public:
    LessonFigure(Document& document, Playback& playback, QObject* parent = nullptr);

    /// Puts the free symbols where the step starts them. The step is one of the lesson's.
    void show(std::shared_ptr<const Lesson> lesson, const LessonStep& step);
    void set_answered(bool answered);
    void clear();

    /// With the free ones as they are now.
    const Symbols& symbols() const { return symbols_; }
    /// At the playback's cursor.
    const SymbolValues& values();
    /// The same, less what is not yet worked out or would give the prediction's answer away.
    SymbolValues values_to_tell();
    /// Sets a free symbol, a parameter, the target or the stick.
    void move(int symbol, const Quantity& value);
    Range range_of(int symbol) const;

    Drawing drawing() override;
    std::vector<Lettering> letterings(const Drawing& drawing) const override;
    bool swallows_clicks() const override;
    void drag(std::size_t shape, const std::function<std::optional<Vec2>(const Vec3&)>& project,
              const Vec2& pointer) override;
    void release() override;

signals:
    void free_symbol_moved();

private:
    FigureMoment moment();

    Document& document_;
    Playback& playback_;
    std::shared_ptr<const Lesson> lesson_;
    const LessonStep* step_ = nullptr;
    bool answered_ = true;
    Symbols symbols_;
    std::optional<SymbolReader> reader_;
};

} // namespace feelbench
