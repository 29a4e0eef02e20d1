#pragma once

#include "app/panes/lessons/prose.h"
#include "app/widgets/flowing_widget.h"

namespace feelbench {

/// A lesson's words, wrapped to the width that they are given, in the theme's colours and size of type.
class ProseView : public FlowingWidget {
    Q_OBJECT
public:
    enum class Tone { body, aside };

    /// The symbols must outlive it.
    ProseView(std::string markdown, const Symbols& symbols, Tone tone = Tone::body, QWidget* parent = nullptr);

    void set_markdown(std::string markdown);

    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void set_type();

    std::string markdown_;
    const Symbols& symbols_;
    Tone tone_;
    std::unique_ptr<Prose> prose_;
};

} // namespace feelbench
