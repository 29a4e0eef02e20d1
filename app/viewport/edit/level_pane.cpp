#include "app/viewport/edit/level_pane.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/viewport/edit/level_editor.h"
#include "app/viewport/edit/piece_form.h"
#include "app/widgets/icons.h"
#include "app/widgets/labels.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace feelbench {
namespace {

constexpr int ruler_button = 3; ///< after those of the gizmo's tools

QToolButton* button_for(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(true);
    if (style != Qt::ToolButtonIconOnly)
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

} // namespace

LevelPane::LevelPane(Document& document, LevelEditor& editor, QWidget* parent)
    : QScrollArea(parent), document_(document), editor_(editor),
      edit_action_(new QAction(icon("edit-level"), "Edit &Level", this)),
      play_action_(new QAction(icon("play-here"), "Play from a Place", this)), tools_(new QActionGroup(this)),
      views_(new QActionGroup(this)), pieces_(new QComboBox), advice_(text_label({}, TextRole::muted)),
      form_(new PieceForm(document, editor)) {
    setObjectName("level_pane");
    edit_action_->setObjectName("edit_level");
    edit_action_->setCheckable(true);
    edit_action_->setShortcut(Qt::Key_F4);
    edit_action_->setToolTip("Edit the level in the view (F4)");
    connect(edit_action_, &QAction::toggled, &editor, &LevelEditor::set_active);
    play_action_->setObjectName("play_from_here");
    play_action_->setCheckable(true);
    play_action_->setToolTip("Click a place in the view to play from there, leaving the spawn where it is (P)");
    connect(play_action_, &QAction::triggered, this, [this](bool on) {
        editor_.set_active(true);
        editor_.set_mode(on ? LevelEditor::Mode::play : LevelEditor::Mode::pieces);
    });
    advice_->setObjectName("level_advice");

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->addLayout(make_file_row());
    column->addLayout(make_add_buttons());
    column->addLayout(make_tool_row());
    column->addLayout(make_view_row());
    column->addLayout(make_selection_row());
    column->addWidget(advice_);
    column->addWidget(form_);
    column->addStretch();
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(&editor, &LevelEditor::changed, this, &LevelPane::refresh);
    connect(&document, &Document::level_changed, this, [this] {
        listed_ = false;
        refresh();
    });
}

QLayout* LevelPane::make_file_row() {
    auto* row = new QHBoxLayout;
    row->addWidget(button_for(edit_action_, Qt::ToolButtonTextBesideIcon));
    row->addWidget(button_for(play_action_, Qt::ToolButtonTextBesideIcon));
    QToolButton* fresh = icon_button("new-file", "New level");
    QToolButton* save = icon_button("save", "Save the level");
    connect(fresh, &QToolButton::clicked, this, &LevelPane::new_level_wanted);
    connect(save, &QToolButton::clicked, this, &LevelPane::save_wanted);
    row->addWidget(fresh);
    row->addWidget(save);
    return row;
}

QLayout* LevelPane::make_add_buttons() {
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    constexpr int columns = 6; // the solids and the crate, above the volumes
    for (const auto& [name, help] : std::initializer_list<std::pair<QString, const char*>>{
             {"Box", "a box"},
             {"Ramp", "a ramp"},
             {"Stairs", "stairs"},
             {"Post", "a post"},
             {"Platform", "a moving platform"},
             {"Crate", "a loose crate"},
             {"Zone", "a zone, which a modifier can name"},
             {"Water", "water to swim in"},
             {"Ladder", "a ladder, against the selected box if there is one"},
             {"Pad", "a pad that launches the character"},
             {"Goal", "a goal to reach"}}) {
        const int index = grid->count();
        auto* action = new QAction(icon("piece-" + name.toLower()), name, this);
        action->setObjectName("add_" + name.toLower());
        action->setToolTip(QString("Add ") + help);
        connect(action, &QAction::triggered, this, [this, index] { editor_.add(static_cast<NewPiece>(index)); });
        grid->addWidget(button_for(action, Qt::ToolButtonTextUnderIcon), index / columns, index % columns);
        grid->setColumnStretch(index % columns, 1);
    }
    return grid;
}

QLayout* LevelPane::make_tool_row() {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (const QString name : {"Move", "Resize", "Turn", "Ruler"}) {
        const int index = row->count();
        QAction* action = tools_->addAction(icon("tool-" + name.toLower()), name);
        action->setCheckable(true);
        action->setToolTip(QString("%1 (%2)").arg(name).arg(index + 1));
        connect(action, &QAction::triggered, this, [this, index] {
            editor_.set_active(true);
            index == ruler_button ? editor_.set_mode(LevelEditor::Mode::ruler)
                                  : editor_.set_tool(static_cast<GizmoTool>(index));
        });
        row->addWidget(button_for(action, Qt::ToolButtonIconOnly));
    }
    auto* snap = new QComboBox;
    snap->setAccessibleName("Grid snap");
    snap->setToolTip("Snapping also turns by 15°. Hold Ctrl to drag without it.");
    snap->addItem("No snap", 0.0);
    for (const double step : {0.05, 0.1, 0.25, 0.5, 1.0})
        snap->addItem(QString("Snap to %1 m").arg(step), step);
    snap->setCurrentIndex(snap->findData(editor_.grid()));
    connect(snap, &QComboBox::activated, this, [this, snap] { editor_.set_grid(snap->currentData().toDouble()); });
    row->addSpacing(6);
    row->addWidget(snap, 1);
    return row;
}

QLayout* LevelPane::make_view_row() {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (const QString name : {"3D", "Top", "Side", "Front"}) {
        const int index = row->count();
        QAction* action = views_->addAction(name);
        action->setCheckable(true);
        action->setToolTip(
            QString("%1 view (%2)").arg(index == 0 ? "Perspective" : "Orthographic " + name.toLower()).arg(index + 5));
        connect(action, &QAction::triggered, this, [this, index] { editor_.set_view(static_cast<EditView>(index)); });
        row->addWidget(button_for(action, Qt::ToolButtonTextOnly), 1);
    }
    return row;
}

QLayout* LevelPane::make_selection_row() {
    pieces_->setObjectName("pieces");
    pieces_->setAccessibleName("Selected piece");
    pieces_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(pieces_, &QComboBox::activated, this, [this](int row) {
        editor_.set_active(true);
        editor_.select({rows_[row]});
        editor_.show_selection();
    });
    QToolButton* duplicate = icon_button("duplicate", "Duplicate (Ctrl+D)");
    QToolButton* remove = icon_button("remove", "Delete (Del)");
    connect(duplicate, &QToolButton::clicked, &editor_, &LevelEditor::duplicate);
    connect(remove, &QToolButton::clicked, &editor_, &LevelEditor::remove);
    piece_buttons_ = {duplicate, remove};

    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(pieces_, 1);
    row->addWidget(duplicate);
    row->addWidget(remove);
    return row;
}

void LevelPane::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    refresh();
}

void LevelPane::list_pieces() {
    const Level& level = document_.level();
    rows_ = all_pieces(level);
    QStringList titles;
    for (const PieceId& piece : rows_) {
        const std::string label = piece.kind == PieceId::Kind::solid    ? level.solids[piece.index].label
                                  : piece.kind == PieceId::Kind::volume ? level.volumes[piece.index].name
                                                                        : "";
        titles << piece_name(level, piece) +
                      (piece.kind == PieceId::Kind::spawn ? "" : QString(" %1").arg(piece.index + 1)) +
                      (label.empty() ? "" : ": " + qt_text(label));
    }
    pieces_->clear();
    pieces_->addItems(titles);
}

QString LevelPane::advice() const {
    if (editor_.mode() == LevelEditor::Mode::ruler)
        return editor_.ruler() ? editor_.ruler()->reading()
                               : "Drag from one edge to another to read the gap and the rise.";
    if (editor_.mode() == LevelEditor::Mode::play)
        return "Click the place to play from.";
    if (editor_.selection().empty())
        return "Click a piece in the view to change it. Shift-click adds another, and Ctrl-drag takes all in a box.";
    return editor_.selected_piece() ? ""
                                    : "These move, turn, duplicate and delete together. Select one alone to resize it.";
}

void LevelPane::refresh() {
    edit_action_->setChecked(editor_.active());
    if (!isVisible())
        return;
    if (!std::exchange(listed_, true))
        list_pieces();
    const bool measures = editor_.mode() == LevelEditor::Mode::ruler;
    tools_->actions()[measures ? ruler_button : static_cast<int>(editor_.tool())]->setChecked(true);
    views_->actions()[static_cast<int>(editor_.view())]->setChecked(true);
    play_action_->setChecked(editor_.mode() == LevelEditor::Mode::play);
    const Pieces selection = editor_.selection();
    const auto row = std::ranges::find(rows_, editor_.selected_piece());
    pieces_->setPlaceholderText(selection.size() < 2 ? "Nothing selected" : QString("%1 pieces").arg(selection.size()));
    pieces_->setCurrentIndex(row == rows_.end() ? -1 : static_cast<int>(row - rows_.begin()));
    pieces_->update(); // a new placeholder is not painted by itself
    for (QWidget* button : piece_buttons_)
        button->setEnabled(!selection.empty() && selection.back().kind != PieceId::Kind::spawn);
    advice_->setText(advice());
    advice_->setVisible(!advice_->text().isEmpty());
    form_->refresh();
}

} // namespace feelbench
