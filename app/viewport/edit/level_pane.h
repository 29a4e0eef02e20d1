#pragma once

#include "app/viewport/edit/pieces.h"

#include <QScrollArea>

class QActionGroup;
class QComboBox;
class QLabel;

namespace feelbench {

class Document;
class LevelEditor;
class PieceForm;

/// The level editor's dock: what to add, how to drag, and the selected piece's numbers.
class LevelPane : public QScrollArea {
    Q_OBJECT
public:
    LevelPane(Document& document, LevelEditor& editor, QWidget* parent = nullptr);

    /// Checked while the view edits the level.
    QAction* edit_action() const { return edit_action_; }

signals:
    void new_level_wanted();
    void save_wanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* make_file_row();
    QLayout* make_add_buttons();
    QLayout* make_tool_row();
    QLayout* make_view_row();
    QLayout* make_selection_row();
    QString advice() const;
    void list_pieces();
    void refresh();

    const Document& document_;
    LevelEditor& editor_;
    QAction* edit_action_;
    QAction* play_action_;
    QActionGroup* tools_;
    QActionGroup* views_;
    QComboBox* pieces_;
    Pieces rows_; ///< of `pieces_`
    QList<QWidget*> piece_buttons_;
    QLabel* advice_;
    PieceForm* form_;
    bool listed_ = false;
};

} // namespace feelbench
