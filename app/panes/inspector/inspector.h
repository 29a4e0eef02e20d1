#pragma once

#include "app/panes/inspector/outline.h"
#include "core/kernel/params/modifier.h"

#include <QWidget>

#include <map>

class QLabel;
class QLineEdit;
class QScrollArea;
class QTabBar;
class QToolButton;
class QVBoxLayout;

namespace feelbench {

class CurveEditor;
class GroupBar;
class ModifierBar;
class ParamEditor;
class Playback;
class Section;

/// An editor for every parameter that applies, made from the rows.
class Inspector : public QWidget {
    Q_OBJECT
public:
    Inspector(Document& document, Playback& playback, QWidget* parent = nullptr);

    void begin_search();
    /// Turns to the Agents tab, or away from it.
    void show_agents(bool shown);

private:
    void build_frame();
    RowFilter filter() const;
    void refresh();
    void lay_out();
    void drop_lost_editors();
    void show_live_values();
    Section* section_for(const RowGroup& row_group);
    /// Brings the row into view.
    void reveal(const QString& key);

    Document& document_;
    Playback& playback_;
    QTabBar* tabs_;
    QLineEdit* search_;
    QToolButton* only_changed_;
    GroupBar* groups_;
    ModifierBar* modifiers_;
    QScrollArea* scroll_;
    QVBoxLayout* page_;
    Section* states_;
    QLabel* nothing_;
    QWidget* add_behaviour_;

    RowFilter filter_;
    std::shared_ptr<const PickedModifier> picked_;
    std::array<ModifierWeights, 2> live_weights_; ///< of the character and the camera, as last shown
    std::vector<RowGroup> row_groups_;
    /// Made when first shown, and kept so that a row survives the edit that it makes.
    std::map<std::string, Section*> sections_;
    std::map<std::string, ParamEditor*> editors_;
    std::map<std::string, CurveEditor*> curves_;
};

} // namespace feelbench
