#pragma once

#include "app/document/document.h"
#include "app/document/picked_modifier.h"
#include "app/document/qt_text.h"
#include "app/widgets/param_editor.h"
#include "app/widgets/param_steps.h"

class QCheckBox;
class QComboBox;
class QHBoxLayout;
class QLabel;
class QLineEdit;
class QToolButton;

namespace feelbench {

class RuleEditor;
class Slider;

struct ParamEditor::Private {
    static constexpr int slider_steps = 100'000;

    const Param* row() const { return modifier ? modifier->rows().find(key) : document.row(key); }
    bool edits_modifier() const { return modifier && modifier->can_change(key); }
    Range range(const Param& param) const { return custom_range.value_or(param.slider); }
    QString name_of(const Param& param) const { return custom_label.isEmpty() ? qt_text(param.label) : custom_label; }

    // param_editor.cpp turns what the user does into edits.
    void build(const Param& param);
    void build_number(QHBoxLayout& layout);
    void build_field(QHBoxLayout& layout, int stretch);
    void commit(const std::function<Value()>& value, Document::Edit edit = Document::Edit::step);
    void commit_typed();
    void nudge(int steps, Precision precision);
    bool handle_key(const QObject* control, const QKeyEvent& event);
    void reset_value();

    // param_editor_display.cpp shows the document's value.
    void refresh();
    void show_label(const Param& param) const;
    void show_value(const Param& param) const;
    void fit_to_font() const;
    int unit_room() const;
    double share_of(const Value& value) const;
    void paint_fine_hint(QPainter& painter) const;

    ParamEditor& editor;
    Document& document;
    std::string key;
    bool shows_key = true;
    QString custom_label;
    std::optional<std::string> custom_unit;
    std::optional<Range> custom_range;
    std::shared_ptr<const PickedModifier> modifier;
    std::optional<Value> live;
    bool differs = false;    ///< from the saved value, or in a modifier from the preset's own
    bool modifiable = false; ///< some modifier changes it
    QLabel* label = nullptr;
    Slider* slider = nullptr;
    QLineEdit* field = nullptr;
    QLabel* unit = nullptr;
    QCheckBox* check = nullptr;
    QComboBox* choices = nullptr;
    RuleEditor* rule = nullptr;
    QToolButton* reset = nullptr;
};

} // namespace feelbench
