#pragma once

#include "core/kernel/moves/mode.h"
#include "core/kernel/steering/steering_params.h"

#include <QColor>
#include <QObject>

namespace feelbench {

struct Colors {
    QColor window; ///< behind the panes
    QColor panel;  ///< a pane
    QColor base;   ///< a field, a list, a plot
    QColor raised; ///< a button
    QColor border;
    QColor grid; ///< of a plot
    QColor text;
    QColor muted; ///< units, hints, axes
    QColor accent;
    QColor on_accent;
    QColor good;
    QColor warning; ///< also marks what differs from the saved preset
    QColor danger;
    QColor ghost; ///< preset B
};

/// The look of the whole program. One quantity has one colour, in the view, the graphs and the lessons.
class Theme : public QObject {
    Q_OBJECT
public:
    /// Styles the application as the user last had it.
    void install();

    bool dark() const { return dark_ && !presenting_; }
    void set_dark(bool dark);
    /// Large type, thick arrows and the light colours, for a projector.
    bool presenting() const { return presenting_; }
    void set_presenting(bool presenting);
    /// What to multiply the thickness of arrows and lines by.
    double emphasis() const { return presenting_ ? 2 : 1; }

    const Colors& colors() const;
    /// These stay apart for colour-blind readers, and suit the current background. Any name has a colour.
    QColor channel_color(std::string_view key) const;
    QColor mark_color(std::string_view name) const;
    QColor mode_color(Mode mode) const;
    QColor agent_color(AgentColor color) const;
    /// For the nth of several things that have no colour of their own.
    QColor series_color(int index) const;

signals:
    void changed();

private:
    void apply();

    bool dark_ = true;
    bool presenting_ = false;
    double base_point_size_ = 0;
};

Theme& theme();

} // namespace feelbench
