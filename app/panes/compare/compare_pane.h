#pragma once

#include "core/runs/preset.h"

#include <QWidget>

class QLabel;
class QSlider;
class QStackedLayout;
class QVBoxLayout;

namespace feelbench {

class DifferenceRow;
class Document;
class PinActions;

/// The open preset, A, against the pinned one, B: what differs, copied either way, and a blend between them.
class ComparePane : public QWidget {
    Q_OBJECT
public:
    explicit ComparePane(Document& document, QWidget* parent = nullptr);

    const PinActions& commands() const { return *commands_; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* build_invitation();
    QWidget* build_comparison();
    QLayout* build_blend();
    void follow_document();
    void list_differences();
    void copy(const QString& key, bool to_a);
    void blend(int percent);

    Document& document_;
    PinActions* commands_;
    QStackedLayout* pages_;
    QLabel* a_name_;
    QLabel* b_name_;
    QLabel* same_;
    QVBoxLayout* list_;
    QSlider* blend_;
    std::vector<DifferenceRow*> rows_;  ///< those not needed are hidden
    std::optional<Preset> blend_start_; ///< A, as it was before the slider moved
    bool blending_ = false;
};

} // namespace feelbench
